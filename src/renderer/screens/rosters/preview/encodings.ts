export const ENCODINGS = [
  'guess',
  'utf-8',
  'utf-16le',
  'windows-1252',
  'windows-1250',
  'windows-1257',
  'windows-1254',
  'windows-1251',
  'windows-1253',
  'windows-1255',
  'windows-1256',
  'windows-874',
  'shift_jis',
  'euc-jp',
  'euc-kr',
  'gb18030',
  'big5',
  'macintosh',
] as const

export type EncodingChoice = (typeof ENCODINGS)[number]
