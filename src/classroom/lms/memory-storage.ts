import type { Backing } from '../../document/host.ts';

/** A storage that lasts as long as its page. */
export class MemoryStorage implements Backing {
  /** The last one written comes last. */
  readonly items = new Map<string, string>();
  onChange?: (key: string) => void;

  get length(): number {
    return this.items.size;
  }

  key(index: number): string | null {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key: string): string | null {
    return this.items.get(key) ?? null;
  }

  setItem(key: string, text: string): void {
    this.items.delete(key);
    this.items.set(key, text);
    this.onChange?.(key);
  }

  removeItem(key: string): void {
    if (this.items.delete(key)) this.onChange?.(key);
  }
}
