import { existsSync, readdirSync, readFileSync } from "node:fs";
import GithubSlugger from "github-slugger";
import { marked, type Token } from "marked";
import { expect, test } from "vitest";

const ROOT = new URL("../", import.meta.url);
const manual = readdirSync(new URL("docs", ROOT), { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".md"))
  .map((path) => `docs/${path.replaceAll("\\", "/")}`);

function tokensOf(page: URL) {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => void tokens.push(token));
  return tokens;
}

/** The relative links and images of a page, as they are written. */
const linksOf = (page: URL): string[] =>
  tokensOf(page)
    .flatMap((token) => (token.type === "link" || token.type === "image" ? [token.href] : []))
    .filter((href) => !URL.canParse(href));

function anchorsOf(page: URL) {
  const slugger = new GithubSlugger();
  return tokensOf(page).flatMap((token) => (token.type === "heading" ? [`#${slugger.slug(token.text)}`] : []));
}

const resolves = (target: URL) =>
  existsSync(target) && (!target.hash || anchorsOf(target).includes(decodeURIComponent(target.hash)));

test.each(["README.md", ...manual])("every relative link of %s leads to a file, and to its heading", (path) => {
  const page = new URL(path, ROOT);
  expect(linksOf(page).filter((href) => !resolves(new URL(href, page)))).toEqual([]);
});

test("the README links to every page of the manual", () => {
  const listed = linksOf(new URL("README.md", ROOT));
  expect(manual).not.toEqual([]);
  expect(manual.filter((path) => !listed.includes(path))).toEqual([]);
});
