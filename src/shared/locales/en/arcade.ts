export const arcade = {
  title: 'Arcade',
}

export const arcadeRefusals = {}
