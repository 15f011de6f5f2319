import sharp from 'sharp';

export const plainPicture = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } });

/** A progressive JPEG that claims to be 12,000 by 8,400. Only its header is read before a refusal. */
export async function hugeScan() {
  const bytes = await plainPicture(60, 40).jpeg({ progressive: true }).toBuffer();
  const size = bytes.indexOf(Buffer.from([0xff, 0xc2])) + 5;
  bytes.writeUInt16BE(8400, size);
  bytes.writeUInt16BE(12_000, size + 2);
  return bytes;
}
