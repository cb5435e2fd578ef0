export const PAPERS = ['A4', 'Letter'] as const
export type Paper = (typeof PAPERS)[number]
