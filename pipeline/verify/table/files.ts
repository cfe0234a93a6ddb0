/** Things, filed under what they have in common. */
export class Files<Label, Thing> {
  private readonly lists = new Map<Label, Thing[]>();

  add(label: Label, thing: Thing): void {
    const list = this.lists.get(label);
    if (list) list.push(thing);
    else this.lists.set(label, [thing]);
  }

  under(label: Label): Thing[] {
    return this.lists.get(label) ?? [];
  }

  get labels(): Label[] {
    return [...this.lists.keys()];
  }
}
