import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { boardOf, expect, linkTo, root, shell, test } from "./site";

test("a reload keeps everything", async ({ site, page }) => {
  await site.start();
  await site.tool("Wall");
  await site.click(3, 3);
  await site.choose("Question", "count");
  await site.fill("Cells to pick", "3..");
  const command = await site.command.innerText();
  const count = shell(command).stdout.trim();
  await site.shows(count);
  await site.button("Copy link").click();
  await expect(site.button("Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page).toHaveURL(link);
  await page.reload();
  await expect(site.command).toHaveText(command);
  await site.shows(count);
});

test("the links of version 1 open", async ({ site, page }) => {
  const stored = readFileSync(`${root}/tests/stored/1.1/links.tsv`, "utf8").trim().split("\n");
  for (const [figure, fragment] of stored.map((line) => line.split("\t"))) {
    await page.goto(`./#${fragment}`);
    await site.shows(figure);
  }
});

const whole = linkTo({});
const faults = {
  "cut short": [whole.slice(0, -9), "damaged"],
  "with a letter changed": [
    whole.slice(0, 40) + (whole[40] === "A" ? "B" : "A") + whole.slice(41),
    "damaged",
  ],
  "that is no link": ["./#<img src=x onerror=alert(1)>", "damaged"],
  "with too few cells": [linkTo({ board: boardOf([".."], { rows: 9 }) }), "damaged"],
  "with a flag that the page lacks": [linkTo({ flags: { output: "a.csv" } }), "damaged"],
  "that unpacks to too much": [
    `./#1.${deflateSync(Buffer.alloc(50e6, " ")).toString("base64url")}`,
    "more than the page can open",
  ],
  "of a later version": ["./#2.abc", "later version"],
};
for (const [name, [link, message]] of Object.entries(faults)) {
  test(`a link ${name} gets a message`, async ({ site, page }) => {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(message);
    await site.shows("7");
    expect(decodeURI(page.url())).toContain(link.slice(2));
  });
}

test("labels stay text on the page, in pictures and in the shell", async ({ site, page }) => {
  const labels = [
    "<img src=x onerror=alert(1)>",
    "$(exit)",
    "it's",
    'a"b\\',
    "-x",
    "NA",
    "a,b",
    "A..C",
  ];
  for (const label of labels) {
    await site.open({
      board: boardOf([
        [label, "."],
        [".", label],
      ]),
      question: "count",
    });
    await site.shows("5");
    expect(shell(await site.command.innerText()).stdout, label).toBe("5\n");
    await expect(page.getByRole("gridcell")).toHaveAccessibleName(
      `Row 1, column 1: Colour ${label}`,
    );
    await expect(page.locator("main img")).toHaveCount(0);
  }
});

test("Back returns to the view before", async ({ site, page }) => {
  await site.start();
  await site.button("About").click();
  await expect(page).toHaveURL(/#1\./);
  await page.goBack();
  await expect(site.board).toBeVisible();
});

test("a link opens even if the page writes its last one just then", async ({ site, page }) => {
  await site.start();
  await site.fill("Cells to pick", "3");
  await expect(page).toHaveURL(/#1\./);
  const first = page.url();
  await site.fill("Cells to pick", "4");
  await expect(page).not.toHaveURL(first);
  await expect(site.command).toContainText("--size 4");
  await page.evaluate((link) => {
    const last = location.href;
    location.href = link;
    history.replaceState(null, "", last);
  }, first);
  await expect(site.command).toContainText("--size 3");
  await expect(page).toHaveURL(first);
});
