/** Wandering duellists, the rival’s rematch, and what the villagers have to say. docs/story.md describes each voice. */
export const passersBy = {
  'rival-rematch': {
    wick1: 'We’ve been practising. Slowly! It’s much quicker. You can go first, if you like.',
  },
  'rival-rematch-won': {
    wick1: 'Second again. That’s the most seconds anybody’s ever had. It’s practically a minute.',
  },
  dilly: {
    dilly1: 'You’re standing in my picnic. No, stay, the ants like you. Winner gets the last egg!',
  },
  'dilly-won': {
    dilly1: 'The ants have taken the egg. And the plate. Will you have coins?',
  },
  barnaby: {
    barnaby1:
      'I’m the scarecrow’s understudy. If he’s ever ill, I go on. May I practise being frightening at you?',
  },
  'barnaby-won': {
    barnaby1: 'Be honest. If you were a crow, would you at least have felt awkward?',
  },
  minnow: {
    minnow1:
      'I’m learning to swim! I’ve done arms and I’ve done legs. I’m leaving water until last. Duel?',
  },
  'minnow-won': {
    minnow1: 'So that’s sinking. Good, I can tick that off.',
  },
  bung: {
    bung1:
      'Captain Bung, of the good ship… well, she’s just over there. Under that ripple. Prepare to be boarded!',
  },
  'bung-won': {
    bung1: 'A captain always goes down with his team. It’s the part I’m best at.',
  },
  lottie: {
    lottie1:
      'I’m not lost. I’ve passed this rock fourteen times, and I know exactly where it is. Loser asks the way!',
  },
  'lottie-won': {
    lottie1: 'Left, left, left and left, you say? That does sound familiar.',
  },
  ammon: {
    ammon1:
      'Careful! That snail has been crossing this stone for two hundred million years, and I won’t have him hurried. Duel me instead.',
  },
  'ammon-won': {
    ammon1: 'Flattened! Leave me just here. In time I shall be very interesting.',
  },
  mallow: {
    mallow1:
      'Six years I have sought the perfectly toasted marshmallow. This one needs exactly one duel on each side.',
  },
  'mallow-won': {
    mallow1: 'It’s on fire. It is always, in the end, on fire.',
  },
  peg: {
    peg1: 'I bring the whole valley’s washing up here. Dry in a minute! You look as if you could do with a good wringing.',
  },
  'peg-won': {
    peg1: 'Well, that’s taken the starch out of me.',
  },
  boo: {
    boo1: 'I’m a ghost hunter. Twenty years, and I’ve managed not to find one yet. You’re solid, aren’t you? Prove it!',
  },
  'boo-won': {
    boo1: 'Ow. Oh, what a relief.',
  },
  nettle: {
    nettle1: 'I’m nearly a witch. I can turn milk into cheese, if you give me a month. Tremble!',
  },
  'nettle-won': {
    nettle1: 'I curse you to grow slightly older by Friday. There. Just you wait.',
  },
  tor: {
    tor1: 'Every day I carry up one stone, to make the mountain taller. You’re sitting on last Wednesday.',
  },
  'tor-won': {
    tor1: 'Beaten! But higher up than anyone was ever beaten before.',
  },
  edie: {
    edie1:
      'Ninety-one, dear. I only popped out for milk, and it’s been uphill ever since. Hold my bag while I trounce you.',
  },
  'edie-won': {
    edie1: 'That was nice. Now, is there a shop on the next one?',
  },
  'mentor-sleepless': {
    tansy1:
      'Left pocket, string. Right pocket, beetle. If you want advice, it’s in the other cardigan. Go and look at things.',
  },
  'mentor-listening': {
    tansy1: 'I am not hiding. I am observing the inside of my hedge.',
  },
  'mentor-waiting': {
    tansy1:
      'It’s shy, so it will come last, when you’ve met everybody else. And it has listened to the hills for sixty years. Expect it to know all their tricks.',
  },
  'mentor-rested': {
    tansy1:
      'It comes at dusk and sits on my foot. I have filled three notebooks, and they all say “Hello.”',
  },
  'shopkeeper-sleepless': {
    pell1:
      'I shut the shop when the hills call, so I’ve been open for forty days. Can I interest you in this bed? One owner, barely used.',
  },
  'shopkeeper-mended': {
    pell1:
      'Lanterns lit, shutters down, and eight hours in a bed! A marvellous product, sleep. I can’t think how to wrap it.',
  },
  'shopkeeper-listening': {
    pell1:
      'Tansy has bought a new teacup. Didn’t haggle. Thirty years she’s been my worst customer, and I want her back.',
  },
  'shopkeeper-rested': {
    pell1:
      'Sold out of pillows! Sold out of nightcaps! Now, what am I bid for half a ton of coffee?',
  },
  'baker-sleepless': {
    crumb1:
      'I set my dough by the goodnight, my little crumpet. Now it rises when it likes. Yesterday it let itself out.',
  },
  'baker-mended': {
    crumb1: 'Bread! At breakfast! Come here, you clever currant bun, and be covered in flour.',
  },
  'baker-listening': {
    crumb1:
      'Waiting, are they, poor lambs? Well, dumpling, I know this much. Leave a thing waiting too long, and it sinks in the middle.',
  },
  'baker-rested': {
    crumb1:
      'I’ve made a loaf in the shape of you, my ginger nut. It’s a good likeness. People are starting with the ears.',
  },
  'postie-sleepless': {
    pim1: 'The last post goes at the goodnight, so it hasn’t gone. There’s a card in here that says “Come on Sunday,” and that was five Sundays ago. Not that I read it.',
  },
  'postie-mended': {
    pim1: 'The post has gone! And the aunt is coming after all, and her leg’s much better. I imagine.',
  },
  'postie-listening': {
    pim1: 'Writing every day, and then not hearing back. That’s the hills, isn’t it? Oh, I can’t bear it. I’d send them a card, but where’s the slot?',
  },
  'postie-rested': {
    pim1: 'Tansy sent a postcard to her own doorstep. It just says “See you tonight.” I did read that one. Twice.',
  },
  'clockmender-sleepless': {
    orrery1:
      'The grandfather says six. The cuckoo says noon, purely to hurt him. Without the goodnight to settle it, I have had to put them in separate rooms.',
  },
  'clockmender-mended': {
    orrery1:
      'At dusk they all struck together. The cuckoo wept. I have always said that she was only four hours misunderstood.',
  },
  'clockmender-listening': {
    orrery1:
      'Sixty years I set my clocks by the hills, and the hills were set by somebody’s supper. Do not tell the grandfather. He is very proud.',
  },
  'clockmender-rested': {
    orrery1: 'The correct time is now whenever Tansy says so. Between ourselves, it always was.',
  },
  'bandleader-sleepless': {
    fen1: 'Fear not! Until the hills return, I shall play the goodnight myself, on Gloria. Fortissimo! People are so moved that they throw their shoes.',
  },
  'bandleader-mended': {
    fen1: 'The Marsh gave us the note, and the band came in! Together! Gloria had a rest of forty bars, and it got the loudest applause.',
  },
  'bandleader-listening': {
    fen1: 'So it is not a silence. It is a rest! The whole valley, with its bow in the air, waiting for the downbeat. But who has the baton?',
  },
  'bandleader-rested': {
    fen1: 'Pianissimo. I had seen it written down, of course. I never knew anybody meant it.',
  },
  'rancher-sleepless': {
    bramble1:
      'Hello, {leader}. Who’s lovely? You are. The herd won’t lie down until the moonflowers open, and they won’t open without the call. You can tell your person, if it’s interested.',
  },
  'rancher-mended': {
    bramble1:
      'Whole herd asleep in a heap, {leader}. Your person did that. Glossy coat, bright eyes. I’d keep it.',
  },
  'rancher-listening': {
    bramble1:
      'Listening. I could have told them that, couldn’t I, {leader}? Nobody asks me. I’ve gone to some trouble to make sure of it.',
  },
  'rancher-rested': {
    bramble1: 'Morning, {leader}. And… morning, {name}. There. Don’t make a thing of it.',
  },
  'child-sleepless': {
    tuppence1:
      'HALT! Bedtime is when the hills say so, and they haven’t. So it is still the ninth of April, and I am winning.',
  },
  'child-mended': {
    tuppence1:
      'I heard a hill. That doesn’t count. It has to be all of them, IN A ROW. That is the law, and I made it.',
  },
  'child-listening': {
    tuppence1: 'That was not a yawn. That was a silent ROAR. Move along.',
  },
  'child-rested': {
    tuppence1:
      'I have captured a dream. It had a horse in it. I am going back tonight for the rest of them.',
  },
}
