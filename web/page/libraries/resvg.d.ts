/** The build adds this to the package, which can otherwise start only in the background. */
export function initNow(module: WebAssembly.Module): void;
export class Resvg {
  constructor(svg: string, options: object);
  render(): { asPng(): Uint8Array };
}
