/** Why each villager wants what they ask for. The request itself is worded apart, under `board`. */
export const requestLines = {
  child: {
    tea: 'THAT one. It is coming to my tea party and it has to sit where I say.',
    army: 'I need it for my ARMY. So far the army is me.',
    drawing: 'I did a drawing and it came out wrong. Get one so I can see whose fault it is.',
    now: 'This is an ORDER. Please. (I was told to put please.)',
    five: 'I need to know if it is more than five. Nothing is more than five.',
  },
  baker: {
    cutters: 'I’m making new biscuit cutters, my flapjack, and I need sitters.',
    taste: 'I’ve a new bun and nobody to try it on, teacake. The postie hides.',
    pie: 'Somebody of this sort sat in my pie, my custard tart. I only want to ask how it was.',
    dozen: 'I baked for a party and forgot to have one. Bring guests, my macaroon.',
    crumbs: 'The floor wants sweeping, my treacle sponge, and I hear they work for crumbs.',
  },
  postie: {
    parcel: 'There’s a parcel for “The small one, by the rock.” Could you narrow it down?',
    card: 'A card says that the wildlife there is “not what it was.” Not that I read it. Is it true?',
    round:
      'It’s on my round, and I keep hearing rustling. I’d feel better if we’d been introduced.',
    stamp: 'Something out there licks my stamps. I’m not cross. I just worry about the glue.',
    aunt: 'Somebody’s aunt is going there for her holidays. I imagine. Could you see that it’s friendly?',
  },
  bandleader: {
    solo: 'Gloria will not play a duet with just anybody. Bring me rarities! Prestissimo!',
    audience: 'The common sort leave when I begin. I require a more select audience.',
    note: 'There is a note in my symphony that no instrument can reach. Something out there can!',
    muse: 'Gloria and I are between inspirations. Astonish us, fortissimo!',
    choir: 'Auditions! No talent is needed, as I have plenty. But they must be rare.',
  },
  clockmender: {
    once: 'The cuckoo says that nothing is ever done right first time. I should like to see her face.',
    strike: 'One o’clock strikes once, and is understood. Kindly set the others an example.',
    wager: 'The grandfather has wagered his pendulum that you cannot. He must learn.',
    second: 'I have no time for second tries. I have looked, and none of the clocks has any.',
    prompt: 'My alarm clock has started asking for five more minutes. Show him promptness.',
  },
  rancher: {
    exercise:
      'This note is for your leader. Hello, lovely. Been getting enough exercise? Thought not.',
    manners: 'To the monster: a good tussle is just how we say hello. Explain it to your person.',
    muddy: 'Who’s a clever thing? Not you. Give this to the clever thing, and let it get muddy.',
    show: 'Dear leader, show them that move of yours. Your person can hold the coats.',
    gently:
      'Rough and tumble, my beauty, but stop before they faint. Bring your person, if it’s good.',
  },
  shopkeeper: {
    advert: 'Berries! Nine out of ten monsters prefer them. I am anxious to meet the tenth.',
    sample: 'The first one is a gift, the second is a habit. Do mention where you got it.',
    stock: 'I ordered forty berries. I seem to have written “crates.”',
    review: 'I need a satisfied customer for the window. Purple round the mouth, if possible.',
    trade: 'Hand one a berry and it’s kindness. Hand one my berry and it’s advertising.',
  },
  mentor: {
    gaps: 'My notebook has gaps, and my knees have opinions. You go. Write that down.',
    twice: 'Anybody can see a thing once. Science is seeing it twice.',
    jam: 'Several pages were lost to jam. I do not wish to discuss it.',
    society: 'The Society says I made half of it up. Find out which half.',
    pencil: 'I have sharpened a pencil, and I don’t intend to have done it for nothing.',
  },
}
