import type { Prize } from '../rules'

const POINTS_A_COIN = 150

export const froggerPrize: Prize = ({ score }) => Math.floor(score / POINTS_A_COIN)
