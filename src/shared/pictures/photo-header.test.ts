import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkPhoto } from './photo-header'
import { imageAlone, isStoredPicture } from './stored-picture'
import { chunk, webpOf } from './testing/webp'

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex')
const png = (size) => hex(`89504e470d0a1a0a 0000000d 49484452 ${size} 0806000000`)
const notes = Buffer.concat(Array(8).fill(Buffer.concat([hex('ffe1 ffff'), Buffer.alloc(0xfffd)])))
const jpeg = (size) => Buffer.concat([hex('ffd8'), notes, hex(`ffc0 0011 08 ${size} 03`)])

test.each([
  ['a PNG of 64 megapixels', png('00001f40 00001f40'), undefined],
  ['a PNG with one row more', png('00001f40 00001f41'), 'photo-too-many-pixels'],
  ['a JPEG whose size comes late', jpeg('0bb8 0fa0'), undefined],
  ['such a JPEG of 4,000 megapixels', jpeg('ffff ffff'), 'photo-too-many-pixels'],
  ['a WebP of 256 megapixels', webpOf('', { side: 16_000 }), 'photo-too-many-pixels'],
  ['a file past 40 MB', Buffer.alloc(40 * 2 ** 20 + 1), 'photo-too-large'],
  ['a HEIC', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'photo-heic'],
  ['a GIF', Buffer.from('GIF89a\x01\0\x01\0\0\0\0'), 'photo-other-kind'],
  ['a PDF', Buffer.from('%PDF-1.7'), 'photo-other-kind'],
  ['a JPEG that is cut short', hex('ffd8 ffe1 ffff 00'), 'photo-damaged'],
  ['an empty file', Buffer.alloc(0), 'photo-damaged'],
])('%s is judged by its header', async (_, bytes, code) => {
  expect((await checkPhoto(new Blob([Buffer.from(bytes)]))).error?.code).toBe(code)
})

test('a picture is stored only without metadata, and can be rid of it', () => {
  const extras = ['ICCP', 'EXIF', 'XMP '].map((kind) => chunk(kind, 'Orchard'))
  const tagged = webpOf('pixels', { flags: 0x3c, extras })
  expect(isStoredPicture(tagged)).toBe(false)
  expect(imageAlone(tagged)).toEqual(webpOf('pixels'))
  expect(isStoredPicture(webpOf('pixels'))).toBe(true)
})

test.each([
  ['of another size', webpOf('pixels', { side: 16_000 })],
  ['too long', webpOf('x'.repeat(96 * 1024))],
  ['animated', webpOf('pixels', { flags: 0x12 })],
  ['followed by something', Buffer.concat([webpOf('pixels'), Buffer.from('Orchard')])],
  ['a PNG', png('00000200 00000200')],
])('a picture that is %s is not stored', (_, bytes) => {
  expect(isStoredPicture(bytes)).toBe(false)
})

test('no part of a picture passes for one', () => {
  const whole = webpOf('pixels')
  fc.assert(
    fc.property(fc.nat(whole.length - 1), (length) => !isStoredPicture(whole.subarray(0, length))),
    { seed: 1 },
  )
})
