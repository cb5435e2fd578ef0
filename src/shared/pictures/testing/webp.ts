export function chunk(kind, body) {
  const size = Buffer.alloc(4)
  size.writeUInt32LE(body.length)
  return Buffer.concat([Buffer.from(kind), size, Buffer.from(body), Buffer.alloc(body.length % 2)])
}

/** The container of a stored picture. Nothing that is tested without a page decodes its content. */
export function webpOf(content, { side = 512, flags = 0x10, extras = [] } = {}) {
  const header = Buffer.alloc(10)
  header[0] = flags
  for (const at of [4, 7]) header.writeUIntLE(side - 1, at, 3)
  const chunks = [chunk('VP8X', header), ...extras, chunk('VP8 ', Buffer.from(content))]
  return new Uint8Array(chunk('RIFF', Buffer.concat([Buffer.from('WEBP'), ...chunks])))
}
