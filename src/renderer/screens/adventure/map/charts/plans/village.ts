import { MEADOW } from '../../art/biomes'
import type { Plan } from '../plan'

/** Doors round a cobbled square, and below it a green that fills up as the story goes on. */
export const village: Plan = {
  size: [1900, 1700],
  biome: MEADOW,
  clearing:
    '170,480 330,385 760,360 1200,385 1440,470 1490,780 1500,1130 1400,1460 800,1510 230,1460 130,1130 130,780',
  paths: [
    [84, '780,212 780,400 780,600'],
    [66, '450,540 500,620 680,680'],
    [66, '1150,540 1090,620 880,680'],
    [66, '360,860 430,905 580,850 700,740'],
    [66, '1260,920 1140,935 980,850 860,740'],
    [56, '780,760 790,880 785,1120 775,1380'],
    [50, '785,1300 1000,1335 1250,1310 1330,1210'],
  ],
  patches: [
    {
      finish: 'cobbles',
      colour: '#e8d5bd',
      outline: '560,680 640,580 780,555 920,580 1000,680 930,790 780,820 630,790',
    },
    { finish: 'furrows', colour: '#b98a5e', outline: '1270,600 1420,600 1440,690 1280,700' },
  ],
  pools: ['560,1440 640,1395 720,1430 860,1440 960,1405 1040,1445 960,1500 640,1500'],
  bridges: [[50, '775,1380 775,1455']],
  props: {
    fountain: '780,730',
    redHome: '230,420 1640,820',
    blueHome: '1350,390',
    orangeHome: '1580,560',
    violetHome: '310,1250',
    bellTower: '1490,400',
    bigWheel: '160,740',
    lamp: '560,770 990,770 640,520',
    bench: '960,945',
    barrel: '1010,470',
    'hay-bales': '1350,560',
    pumpkin: '1310,640 1370,632 1405,672 1335,684',
    well: '1400,860',
    cherry: '170,1030 960,380',
    apple: '590,372',
    birdhouse: '1180,1440',
    daisies: '470,1420 1110,1030',
    poppies: '1310,1410 400,1000 1010,610',
    lupins: '540,700 1440,1330',
    lilies: '650,1450 920,1465',
    rushes: '560,1425 1030,1425',
  },
  gate: [780, 385],
  doors: [
    ['shop', [450, 540]],
    ['ranch', [1150, 540]],
    ['board', [925, 545]],
    ['arcade', [360, 850]],
    ['expedition', [1250, 900]],
    ['gauntlet', [1330, 1190]],
  ],
  people: {
    mentor: [435, 1310],
    rival: [990, 1075],
    shopkeeper: [595, 580],
    baker: [700, 1110],
    postie: [1130, 850],
    child: [875, 930],
    clockmender: [700, 910],
    rancher: [1265, 590],
    bandleader: [915, 1240],
  },
  changes: {
    fields: { breadStall: '575,1100' },
    lake: { postbox: '1055,770' },
    caves: { lanternString: '775,768' },
    ridge: { villageClock: '625,935' },
    marsh: { bandstand: '1070,1255' },
    summit: {
      moonflowers:
        '700,450 715,570 855,470 420,640 1170,650 500,950 1100,965 850,1030 720,1200 850,1140 900,1385 1150,1380 1225,1260',
    },
    ending: { supperTable: '610,1320', bench: '335,1325', lamp: '205,1300' },
  },
}
