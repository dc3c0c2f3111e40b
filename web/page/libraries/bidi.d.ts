export default function bidiFactory(): {
  getEmbeddingLevels(text: string): { levels: Uint8Array; paragraphs: { level: number }[] };
};
