import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { messageOf, Problem } from "./problem.ts";

export function readYaml(path: string): unknown {
  try {
    return parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw new Problem(`${path} is not valid YAML: ${messageOf(error)}`);
  }
}
