const words = (text: string) => text.trim().split(/\s+/);

export const ALLOWED_HTML_TAGS = words(`
  header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary details span code
  pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup strong em b i u s del ins ol ul li dl dd dt
  menu table thead tbody tfoot tr th td col colgroup form input select option button datalist fieldset legend meter
  optgroup progress textarea output figure figcaption caption img video map area track picture source audio iframe
  enriched-content secret-block prose-mirror`);

export const ALLOWED_HTML_ATTRIBUTES: Record<string, string[]> = {
  "*": words(`class data-* id title style draggable aria-* tabindex dir hidden inert role is lang popover autocapitalize
    autocorrect autofocus contenteditable spellcheck translate`),
  a: words("href name target rel"),
  audio: words("controls loop muted src autoplay"),
  blockquote: ["cite"],
  button: words("disabled name type value"),
  col: ["span"],
  colgroup: ["span"],
  details: ["open"],
  "enriched-content": ["enricher"],
  fieldset: ["disabled"],
  form: ["name"],
  iframe: words("src srcdoc name height width loading sandbox"),
  img: words("height src width usemap sizes srcset alt"),
  input: words(
    "checked disabled name value placeholder type alt height list max min readonly size src step width required",
  ),
  label: ["for"],
  li: ["value"],
  meter: words("value min max low high optimum"),
  ol: words("reversed start type"),
  optgroup: words("disabled label"),
  option: words("disabled selected label value"),
  output: words("for form name"),
  progress: words("max value"),
  "prose-mirror": words("disabled name value placeholder readonly required toggled open"),
  select: words("name disabled multiple size required"),
  source: words("media sizes src srcset type"),
  table: ["border"],
  td: words("colspan headers rowspan"),
  textarea: words("rows cols disabled name readonly wrap required"),
  th: words("abbr colspan headers rowspan scope sorted"),
  time: ["datetime"],
  video: words("controls height width loop muted poster src autoplay"),
};
