import type { Option } from '@game/trainer/look'

export const SKINS: Record<Option<'skin'>, string> = {
  ivory: '#ffdfc4',
  peach: '#f7c79b',
  sand: '#edc68f',
  olive: '#d9b37f',
  honey: '#e0a574',
  amber: '#bd7f55',
  bronze: '#ab7045',
  chestnut: '#96603f',
  umber: '#875335',
  ebony: '#75452e',
}

export const HAIR_COLOURS: Record<Option<'hairColour'>, string> = {
  black: '#3f3550',
  plum: '#54405e',
  brown: '#7d4b36',
  ginger: '#d9673a',
  gold: '#e8b04a',
  silver: '#d9d6e6',
  indigo: '#4d5586',
  pink: '#f58bb8',
  green: '#3fae94',
}

export const SHIRTS: Record<Option<'shirt'>, string> = {
  cream: '#fff3d9',
  yellow: '#ffd54f',
  pink: '#ff9ec4',
  sky: '#bfe6ff',
  lime: '#b9e263',
}

export const DUNGAREES: Record<Option<'dungarees'>, string> = {
  blue: '#5588dd',
  green: '#3aa58c',
  violet: '#9273d8',
  red: '#d9695c',
}

export const SCARVES: Record<Option<'scarf'>, string> = {
  red: '#f0675c',
  teal: '#3fbfb2',
  orange: '#ff9f4a',
  violet: '#a98bf0',
}
