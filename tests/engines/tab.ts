/** The little that a test needs of a browser, at a phone's size. Clicks and keys are real input, not script. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(point: { x: number; y: number }): Promise<unknown>;
  /** `\n` is Enter. */
  type(text: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}
