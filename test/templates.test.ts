import { expect, test } from "vitest";

const templates = import.meta.glob<string>("../templates/*.hbs", { eager: true, query: "?raw", import: "default" });

// Helper names are global in Foundry, and a game system's `max` helper would win over a bare {{max}}.
test.each(Object.entries(templates))("%s names its values with this., and never prints raw HTML", (_, source) => {
  expect(source.match(/\{\{(?!else\}|this\})[a-zA-Z]+\}\}|\{\{[{&]/g)).toBeNull();
});

// A game system's `.initiative` or `.alert` would reach a class of the same name.
test.each(Object.entries(templates))("%s has only classes of the module's own, and icons", (_, source) => {
  const lists = [...source.matchAll(/class="([^"]*)"/g)].map(([, list]) => list!.replace(/\{\{[#/].*?\}\}/g, " "));
  const names = lists.flatMap((list) => list.trim().split(/\s+/));
  expect(names.filter((name) => !/^(fusillade($|-)|fa-)/.test(name))).toEqual([]);
});
