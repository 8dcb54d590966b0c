import { readdirSync, readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, native, test } from "./site";

test.beforeEach(({ site }) => site.open({}, { view: "students" }));

test("an input gets its output and picture, and an output its verdict", async ({ site, page }) => {
  await expect(page.locator(".expected")).toHaveText("7");
  await site.fill("Input", "2\n0 1\n1 0\n");
  await expect(page.locator(".expected")).toHaveText("1");
  await expect(page.getByRole("img", { name: "right solution" })).toBeVisible();
  await site.fill("Your output", "2");
  await expect(page.getByRole("status")).toContainText("WA: line 1 is '2', not '1'");
  await site.fill("Your output", "1\n");
  await expect(page.getByRole("status")).toContainText("Right.");
  await site.fill("Input", "2\n0 1\n1 7\n");
  await expect(page.locator(".message.error")).toContainText("Line 3, column 3");
  await expect(page.getByText("Right.")).toBeHidden();
  await site.choose("Problem", "boj1941");
  await site.button("Bring back my input").click();
  await expect(page.getByRole("textbox", { name: "Input" })).toHaveValue("2\n0 1\n1 7\n");
});

test("every problem's first sample gets the command's output", async ({ site, page }) => {
  const entries = native(["judge", "--list", "--json"])
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(entries.length).toBeGreaterThan(30);
  for (const { id, samples } of entries.filter((entry) => entry.samples.length > 0)) {
    await site.choose("Problem", id);
    await expect(page.locator(".expected"), id).toHaveText(
      native(["judge", id], samples[0]).stdout,
    );
  }
});

test("the test set is the command's", async ({ site }, info) => {
  const zipped = unzipSync(await site.download("Download a test set"));
  const folder = info.outputPath("tests");
  native(["tests", "boj1799", folder]);
  expect(Object.keys(zipped).sort()).toEqual(readdirSync(folder).sort());
  for (const [name, bytes] of Object.entries(zipped))
    expect(Buffer.from(bytes)).toEqual(readFileSync(`${folder}/${name}`));
});

test("the lesson is read in either language", async ({ site, page }) => {
  await site.choose("Problem", "boj1941");
  await page.getByText("From the naive method to the best").click();
  await expect(page.locator(".lesson pre")).toHaveText(native(["explain", "boj1941"]).stdout);
  await site.button("한국어").click();
  await expect(page.locator(".lesson pre")).toHaveText(
    native(["explain", "boj1941", "--lang", "ko"]).stdout,
  );
});
