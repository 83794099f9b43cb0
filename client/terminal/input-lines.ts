import { createInterface } from "node:readline";

/** Standard input, a line at a time. Asking for a line past the last calls `onEnd`, and gives none. */
export class InputLines {
  private readonly reader = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  private readonly lines = this.reader[Symbol.asyncIterator]();
  private next: Promise<string> | undefined;

  constructor(private readonly onEnd: () => void) {}

  /** Does not use the line up. */
  peek(): Promise<string> {
    this.next ??= this.lines.next().then(({ done, value }) => (done ? new Promise(this.onEnd) : value.trim()));
    return this.next;
  }

  async read(): Promise<string> {
    const line = await this.peek();
    this.next = undefined;
    return line;
  }

  close(): void {
    this.reader.close();
  }
}
