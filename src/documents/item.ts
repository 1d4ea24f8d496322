import { icon } from "../compat/system.ts";

const ICONS: Record<string, string> = {
  weapon: icon("broadsword"),
  armor: icon("leather-armor"),
  shield: icon("round-shield"),
  gear: icon("swap-bag"),
  scroll: icon("tied-scroll"),
  artifact: icon("crystal-wand"),
  skill: icon("skills"),
  spell: icon("spell-book"),
  class: icon("cowled"),
  feature: icon("skull-signet"),
};

export class TriumphItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = ICONS[data.type];
    return img ? { img } : super.getDefaultArtwork(data);
  }

  isOfType<Type extends Item.SubType>(type: Type): this is Item.OfType<Type> {
    return (this.type as string) === type;
  }
}
