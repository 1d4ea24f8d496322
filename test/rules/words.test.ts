import { expect, test } from "vitest";
import { wordsOf } from "../../src/creation/html.ts";

test.each([
  ['<p>A good year.</p><section id="a1" class="secret"><p>The well is cursed.</p></section>', "A good year."],
  ["<p>Salt&nbsp;&amp; iron</p><p>&#171;Run&#187;, it&#39;s near</p>", "Salt & iron «Run», it's near"],
  ["See @UUID[Item.abc]{the ring}<BR>today", "See the ring today"],
  ['<section class="secret"><section>One</section>Two</section>Three', "Three"],
  ["&constructor;", "&constructor;"],
])("a row's text %s is told as %s", (html, words) => {
  expect(wordsOf(html)).toBe(words);
});
