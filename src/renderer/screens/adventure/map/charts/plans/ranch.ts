import { MEADOW } from '../../art/biomes'
import type { Plan } from '../plan'

/** The paddock lies to the left, since the list of monsters covers the rest. */
export const ranch: Plan = {
  size: [1840, 1150],
  biome: { ...MEADOW, edging: { props: ['bush', 'roseBush', 'bush'], gap: 80 } },
  clearing:
    '10,400 200,370 600,370 900,380 1500,380 1780,500 1780,1000 1300,1100 400,1110 30,1080 -10,750',
  paths: [[60, '410,390 400,520 440,700 400,900 430,1160']],
  tallGrass: ['40,850 150,830 190,900 70,930', '1000,600 1300,560 1400,720 1100,780'],
  rows: [
    ['fence', 68, '20,400 224,400'],
    ['fence', 68, '600,400 1688,400'],
  ],
  props: {
    ranch: '410,400',
    apple: '900,520 1500,900',
    lamp: '540,800 300,960 1300,560',
    haystack: '1150,950 1240,980',
    daisies: '300,640 560,900 250,1060',
    poppies: '540,560 60,700 800,880',
  },
  decorations: {
    windmill: '150,440',
    lanterns: '680,450',
    'hay-bales': '250,520',
    scarecrow: '100,620',
    swing: '730,640',
    fountain: '420,730',
    statue: '110,810',
    pond: '690,1020',
    'flower-bed': '150,1020',
    'rainbow-arch': '420,1040',
  },
  haunts: '260,630 570,550 260,790 640,770 230,900 640,880 420,530',
}
