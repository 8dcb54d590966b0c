// npm run bench: prints how soon an edit is answered, and how smoothly a large board paints.
import { boardOf, openRows, test } from "../tests/site";

function summary(times: number[]) {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share: number) => sorted[Math.round(share * (sorted.length - 1))].toFixed(0);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`;
}

for (const example of ["Bishops", "Seven princesses"]) {
  test(`${example}: from a click to its answer`, async ({ site, page }) => {
    await site.open({}, { view: "gallery" });
    await page.getByRole("button", { name: new RegExp(`^${example}`) }).click();
    await site.figure.waitFor();
    const times = [];
    for (let edit = 0; edit < 40; ++edit) {
      await page.waitForTimeout(250);
      const timer = await page.evaluateHandle(() => ({
        done: new Promise<number>((resolve) => {
          addEventListener(
            "pointerup",
            ({ timeStamp }) => {
              const status = document.querySelector(".headline p")!;
              const observer = new MutationObserver(
                () => status.ariaBusy === "false" && resolve(performance.now() - timeStamp),
              );
              observer.observe(status, { attributes: true });
            },
            { once: true, capture: true },
          );
        }),
      }));
      await site.click(1 + (edit % 5), 1 + (Math.floor(edit / 5) % 5));
      times.push(await timer.evaluate(({ done }) => done));
    }
    console.log(summary(times));
  });
}

test("100x100 bishops: between frames, over ten strokes and their answers", async ({
  site,
  page,
}) => {
  await site.open({ board: boardOf(openRows(100)), rule: "bishops" });
  await site.figure.waitFor();
  const gaps = await page.evaluateHandle(() => {
    const all: number[] = [];
    const frame = (last: number) =>
      requestAnimationFrame((now) => all.push(now - last) && frame(now));
    frame(performance.now());
    return all;
  });
  for (let row = 5; row < 100; row += 10) {
    await page.mouse.move(...(await site.centre(row, 1)));
    await page.mouse.down();
    await page.mouse.move(...(await site.centre(row + 4, 100)), { steps: 40 });
    await page.mouse.up();
  }
  console.log(summary(await gaps.jsonValue()));
});
