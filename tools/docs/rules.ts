import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { z } from "zod";
import { translate } from "../packs/translate.ts";
import { failOn, messageOf, Problem } from "../problem.ts";
import { type Language, ROOT } from "../project.ts";
import { readYaml } from "../yaml.ts";
import { parseHtml } from "./html.ts";
import { markdownOf } from "./markdown.ts";

const SOURCE = "packs/rules/rules.yaml";
const LINK = /@UUID\[([^\]]*)\]\{([^}]*)\}/g;
const OTHER_LANGUAGE = { en: "[По-русски](rules.ru.md)", ru: "[In English](rules.md)" };

export const RULES_DOCS = { en: join(ROOT, "docs", "rules.md"), ru: join(ROOT, "docs", "rules.ru.md") };

const pageSchema = z.object({ key: z.string(), name: z.string(), text: z.string() });
const journalSchema = z.object({ name: z.string(), pages: z.array(pageSchema) });
type Page = z.infer<typeof pageSchema>;

export function readRules(language: Language): z.infer<typeof journalSchema> {
  const faults: string[] = [];
  const source = translate(readYaml(join(ROOT, SOURCE)), language, (fault) => faults.push(fault));
  const { data, error } = z.object({ documents: z.tuple([journalSchema]) }).safeParse(source);
  failOn(faults, `${SOURCE} is not valid:`);
  if (!data) throw new Problem(`${SOURCE} is not valid:\n${z.prettifyError(error)}`);
  return data.documents[0];
}

/** The anchor that GitHub gives a heading. */
function anchorOf(heading: string): string {
  const words = heading.toLowerCase().replace(/[^\p{L}\p{N} -]/gu, "");
  return `#${words.replaceAll(" ", "-")}`;
}

/** A link to another page leads to its heading. Other compendiums are not in the docs, so only the words remain. */
function relink(markdown: string, pages: Page[]): string {
  return markdown.replace(LINK, (_, link: string, words: string) => {
    const page = pages.find(({ key }) => link === `rules/rules/${key}`);
    return page ? `[${words}](${anchorOf(page.name)})` : words;
  });
}

function section({ key, name, text }: Page): string {
  try {
    return `## ${name}\n\n${markdownOf(parseHtml(text))}`;
  } catch (error) {
    throw new Problem(`${SOURCE}, page ${key}: ${messageOf(error)}`);
  }
}

/** The rules journal as a page of the docs. */
export async function rulesDoc(language: Language): Promise<string> {
  const { name, pages } = readRules(language);
  const note = `<!-- "npm run docs" writes this from ${SOURCE}. Make changes there. -->`;
  const markdown = [note, `# ${name}`, OTHER_LANGUAGE[language], ...pages.map(section)].join("\n\n");
  const style = await resolveConfig(RULES_DOCS[language]);
  return format(relink(markdown, pages), { ...style, parser: "markdown", proseWrap: "always" });
}
