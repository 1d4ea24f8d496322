import { join } from "node:path";
import { Linter } from "eslint";
import ts from "typescript-eslint";
import { describe, expect, it } from "vitest";
import { folderOrder } from "../../tools/lint/folder-order.mjs";
import { ROOT } from "../../tools/project.ts";

function lint(file, code) {
  const config = {
    files: ["**/*.ts"],
    languageOptions: { parser: ts.parser },
    plugins: { project: { rules: { order: folderOrder(ROOT) } } },
    rules: { "project/order": "error" as const },
  };
  return new Linter({ cwd: ROOT }).verify(code, config, join(ROOT, "src", file)).map(({ message }) => message);
}

describe("the folder order", () => {
  it.each([
    ["engine/a.ts", "../rules/borg/b.ts"],
    ["engine/deep/a.ts", "../b.ts"],
    ["main.ts", "./hooks/b.ts"],
    ["rules/borg/a.ts", "../common/b.ts"],
    ["rules/borg/a.ts", "./b.ts"],
    ["rules/a.ts", "./glog/b.ts"],
    ["rules/actions/a.ts", "../borg/b.ts"],
  ])("lets %s import %s", (file, path) => {
    expect(lint(file, `import "${path}";`)).toEqual([]);
  });

  it.each([
    ["rules/a.ts", 'import "../data/b.ts";'],
    ["data/a.ts", 'import type { B } from "../documents/b.ts";'],
    ["data/a.ts", 'type B = import("../documents/b.ts").B;'],
    ["data/a.ts", 'export { b } from "../apps/b.ts";'],
    ["engine/a.ts", 'await import("../apps/b.ts");'],
    ["hooks/a.ts", 'import "../main.ts";'],
    ["rules/borg/a.ts", 'import "../glog/b.ts";'],
    ["rules/glog/a.ts", 'import "../borg/b.ts";'],
    ["rules/common/a.ts", 'import "../borg/b.ts";'],
    ["main.ts", 'import "../test/host/b.ts";'],
    ["main.ts", 'import "../tools/b.ts";'],
    ["main.ts", 'import "./utils/b.ts";'],
  ])("refuses in %s: %s", (file, code) => {
    expect(lint(file, code)).toEqual([expect.stringMatching(/must not import|no place/)]);
  });
});
