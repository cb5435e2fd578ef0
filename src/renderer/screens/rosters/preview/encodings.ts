import { rosters } from '@shared/locales/en/rosters'

export type EncodingChoice = keyof typeof rosters.encodings

export const ENCODINGS = Object.keys(rosters.encodings) as EncodingChoice[]
