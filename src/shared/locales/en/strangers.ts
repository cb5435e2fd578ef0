const sized = (shape: string) => ({
  baby: `Meet a small ${shape} stranger`,
  grown: `Meet ${/^[aeiou]/.test(shape) ? 'an' : 'a'} ${shape} stranger`,
  mighty: `Meet a large ${shape} stranger`,
})

/** A silhouette in words, by its shape and its size. */
export const strangers = {
  birdlike: sized('birdlike'),
  craggy: sized('craggy'),
  finned: sized('finned'),
  floating: sized('floating'),
  'four-legged': sized('four-legged'),
  horned: sized('horned'),
  leafy: sized('leafy'),
  'many-legged': sized('many-legged'),
  pictured: 'Meet a home-made stranger',
  round: sized('round'),
  shelled: sized('shelled'),
  snaky: sized('snaky'),
  upright: sized('upright'),
  winged: sized('winged'),
}
