import type { Context } from "../../../compat/applications.ts";
import { updateDocument } from "../../../compat/documents.ts";
import { t } from "../../../compat/i18n.ts";
import { confirmDeletion } from "../../dialogs.ts";
import { indexAt, inTurn } from "../controls.ts";
import { fieldOf } from "../fields.ts";

const PATH = "system.features";

function rowsOf(item: Item.Implementation): { name: string; description: string }[] {
  return item.isOfType("class") ? item.system.toObject().features : [];
}

/** A class's own table, which is rolled with a die of as many faces as it has rows. */
export function featuresOf(item: Item.Implementation): Context {
  const rows = rowsOf(item).map((_row, index) => {
    const face = index + 1;
    return {
      face,
      name: fieldOf(item, `features.${index}.name`, { label: t("TD.ItemSheet.FeatureName", { face }) }),
      text: fieldOf(item, `features.${index}.description`, { label: t("TD.ItemSheet.FeatureText", { face }) }),
      removal: t("TD.ItemSheet.DeleteFeature", { face }),
    };
  });
  return { rows, die: rows.length > 1 ? `d${rows.length}` : "" };
}

export function addFeature(item: Item.Implementation): Promise<void> {
  const row = { name: t("TYPES.Item.feature"), description: "" };
  return inTurn(() => updateDocument(item, { [PATH]: [...rowsOf(item), row] }));
}

export async function deleteFeature(item: Item.Implementation, target: HTMLElement): Promise<void> {
  const doomed = rowsOf(item)[indexAt(target) ?? -1];
  if (!doomed || !(await confirmDeletion(t("TD.Dialog.DeleteNamed", { name: doomed.name })))) return;
  // The table may have changed while the question was open.
  const rows = rowsOf(item);
  const index = rows.findIndex(({ name, description }) => name === doomed.name && description === doomed.description);
  if (index >= 0) await updateDocument(item, { [PATH]: rows.toSpliced(index, 1) });
}
