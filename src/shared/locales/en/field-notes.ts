/**
 * The notebook of Tansy, a dry old naturalist. Each note is one sentence that stands alone, and may
 * fall to any species that has the body, the type or the home under which it is filed.
 */
const body = {
  plodder: {
    gate: 'It has never gone round anything, which is why I am on my fourth gate.',
    lean: 'If it likes you it leans on you, so make friends near a wall.',
    turning: 'It needs so much room to turn round that it usually just goes somewhere else.',
    prints: 'Its footprints fill with rain, and smaller creatures move in.',
    shelf: 'Its back is so level that I put my tea down on it, and that was the last of the cup.',
    gallop: 'I have seen it hurry once, when somebody opened a tin.',
    post: 'It has scratched itself on the same signpost for years, and the sign now points at the sky.',
    legs: 'It has a leg at each corner, like a table, and is about as easy to take for a walk.',
    hiding: 'To hide, it stands behind one thin reed and shuts its eyes.',
    foot: 'It stood on my foot for most of a Tuesday, so this entry is unusually thorough.',
    lying: 'It lies down front end first, and the back end follows when the news arrives.',
  },
  toddler: {
    question: 'It puts one paw up as if it knew the answer, and when called on has forgotten it.',
    downhill:
      'It walks on its hind legs, and downhill it runs on them, whether it means to or not.',
    behind: 'It walks behind me doing my walk, stick and all.',
    carried: 'It can walk for miles, unless there is anybody about who might carry it.',
    pockets: 'It has been through all nine of my pockets, and put things back in better ones.',
    feet: 'It cannot see its feet past its middle, and is always pleased to run into them.',
    waving: 'It waves goodbye for so long that I have often come back before it has finished.',
    queue: 'If you stand still for a minute, it will queue behind you.',
    drawing: 'It held up a paw while I was drawing it, took the pencil, and corrected the nose.',
  },
  saurian: {
    roar: 'It practises its roar in private, and if you catch it at it, turns it into a cough.',
    tail: 'The front half is very careful in a shop, and the tail pays for the damage.',
    itch: 'There is a spot on its back that its arms cannot reach, and I have made friends for life with a stick.',
    chair: 'It leans back on its tail when it is tired, and so has never been short of a chair.',
    stamp:
      'It stamps wherever it goes, and if the ground is too soft, it goes back and does that bit again.',
    tiptoe: 'It believes that it can tiptoe, and the rest of us have agreed to look surprised.',
  },
  sitter: {
    notebook: 'It sits on whichever page I am writing, so I have had to put this in the margin.',
    door: 'It asks to be let in, and then sits on the step, thinking it over.',
    portrait: 'It sat beautifully for its portrait, facing the other way.',
    box: 'I built it a fine bed, and it sleeps in the box that the nails came in.',
    stare: 'I set out to watch it for a day, and by noon it was clear who was being studied.',
    falling: 'When it falls off something, it washes one paw until everybody has forgotten.',
    name: 'It knows perfectly well when it is being called, and takes a message.',
  },
  prowler: {
    rounds: 'It walks the same round every evening, checking that everything is where it left it.',
    boot: 'It stalked my left boot for an hour, and was appalled to find me in it.',
    circles: 'It turns round three times before lying down, and starts again if you count aloud.',
    tracking: 'I followed its tracks in a wide circle, until I noticed them on top of mine.',
    paw: 'It stops with one paw in the air, like somebody who may have left the kettle on.',
    ahead: 'It follows you by walking just in front, and looks hurt if you turn off.',
  },
  percher: {
    hat: 'It will perch on the highest thing about, so I have taken to sitting down.',
    chest: 'It puffs itself up to twice the size, but I have seen it wet, and I know.',
    song: 'It has one song, of two notes, and takes requests.',
    nest: 'I have found my best bootlace, and it looks very well in the nest.',
    tilt: 'It looks at you with one eye and then the other, for a second opinion.',
    bath: 'It takes a bath in one cupful of water, and everybody nearby takes it too.',
    dawn: 'It shouts every morning until the sun comes up, and takes the credit.',
  },
  mystic: {
    sleeves: 'It keeps the secrets of the ages up one sleeve, and a biscuit up the other.',
    hem: 'It seems to glide, but I have heard the little feet going like mad under the robe.',
    nod: 'It nods so wisely that it took me three years to notice that it was dozing.',
    washday: 'It is never seen on Mondays, when there is a robe on the washing line.',
    vanish:
      'It vanishes with a great sweep of its sleeves, and can then be found behind the nearest tree.',
  },
  brawler: {
    jar: 'It keeps its fists up all day, and has to be helped with buttons.',
    shadow: 'It boxes its own shadow until dusk, when the shadow gives up.',
    sash: 'Its sash is tied in an ancient and difficult knot, by its mother.',
    door: 'It cannot knock at a door just once, or leave much of the door.',
    dough:
      'The baker tells it that the dough has been rude about it, and comes back when the kneading is done.',
  },
  paddler: {
    land: 'It takes ten minutes to cross a path, and glares at you as if you had made it wide on purpose.',
    clap: 'It claps its flippers at anything at all, and has been a great comfort to the village band.',
    rock: 'It spends the morning climbing on to a rock and the afternoon sliding off it.',
    pages: 'It turns pages with a wet flipper, which is what happened to my chapter six.',
    ferry: 'Afloat it moves like a ribbon, and ashore like a sack of something being delivered.',
  },
  beetle: {
    arms: 'It has four arms, and folds all of them when it disagrees with you.',
    polish: 'It polishes its armour every morning, except for one dull patch that it cannot reach.',
    back: 'If you find it on its back, it is looking at the sky on purpose, and would like a push.',
  },
  serpent: {
    knot: 'It ties a knot in itself to remember things, and then has two problems.',
    measure: 'I have measured it three times, and it is as long as it feels like.',
    draught:
      'In winter it lies along the bottom of my door, and we both think that we are doing the other a favour.',
  },
  soarer: {
    landing: 'Nothing in the sky is finer, and it is kind to look away while it lands.',
    shadow: 'I knew it for nine years as a shadow going over my lunch.',
    flap: 'It flaps once after breakfast, and that generally does for the day.',
  },
  spook: {
    boo: 'It creeps up behind you to say boo, loses its nerve, and says something like “um”.',
    sheet: 'I have twice pegged it out with the washing, and it was too polite to say.',
    doors: 'It could drift in through any wall, but it likes to be asked.',
  },
  stalk: {
    sun: 'It turns to face the sun all day, and has to be unwound in the evening.',
    nod: 'It nods in the slightest breeze, and has agreed to a great many things that way.',
    vase: 'It once stood in my vase for a week, just to hear what we talked about.',
  },
  strider: {
    knees: 'Its legs set off first, and the head catches up at corners.',
    flight: 'It takes a tremendous run-up before flying, and has usually arrived by then.',
    fence: 'It looks over every fence in the valley, and I wish that it could tell me half of it.',
  },
  lounger: {
    soles: 'The soles of its feet are as good as new.',
    exercise: 'It reached for its toes one spring, and they are still expecting it.',
    cushion: 'I sat against it for a whole picnic, and have never had a better chair.',
  },
  flutterer: {
    line: 'It flies a mile to cross a lane, none of it in a straight line.',
    ceiling: 'It hangs from my ceiling, and worries that all the furniture is about to fall on it.',
    coat: 'It sleeps wrapped in its wings, and was once taken to a wedding as an umbrella.',
  },
  boulder: {
    wall: 'It was part of my garden wall for six years, until it thought of something else to do.',
    moss: 'It is trying to grow moss, and asks not to be rolled.',
    swim: 'It swims along the bottom, on foot.',
  },
  frog: {
    puddle: 'It has opinions on every puddle in the valley, and goes back to the good ones.',
    boot: 'It likes somewhere dark and damp to sit, so shake your boots out gently.',
    gulp: 'It always looks about to say something important, and it is always a burp.',
  },
  fish: {
    size: 'Everybody who has nearly caught one agrees that it was bigger than this.',
    mouth: 'It says “oh” all day long, as though being told the most shocking gossip.',
    rain: 'When it rains, it shelters under the bridge.',
  },
  grub: {
    feet: 'It wipes every one of its feet before coming in, so invite it early.',
    leaf: 'It ate my notes on what it eats.',
    rear: 'It rears up to look fierce, while the back end carries on walking.',
  },
  cocoon: {
    bed: 'It has gone to bed and taken the bed with it, and I have never envied anything more.',
    knock: 'If you knock, it says nothing, in a way that means five more minutes.',
  },
  moth: {
    wings: 'Its two wings match exactly, and it keeps looking round to make sure.',
    lamp: 'It has been in love with my reading lamp since April.',
    wind: 'Wherever the wind blows it, it pretends to have had business there.',
  },
  crawler: {
    march: 'It has so many legs that some of them have never met.',
    dish: 'With its feet tucked in it looks just like a dish cover, and I apologise again to my guests.',
  },
  furball: {
    comb: 'I combed it once, and found two spoons and another comb.',
    middle: 'I have put my arm in up to the elbow without reaching the animal.',
  },
  wyrm: {
    loops:
      'It loops through the air like handwriting, and I am fairly sure that yesterday’s was rude.',
    corners: 'It likes to go round a tree and meet its own tail, to hear the news from the back.',
  },
  gadget: {
    hum: 'It hums while it thinks and goes ping when it has finished, which I wish more people did.',
    face: 'When its face goes fuzzy, a pat on the top brings it back.',
  },
  nimbus: {
    picnic: 'It only wants to join the picnic, and cannot think why they always end.',
    shapes: 'It lies about looking down at people, and deciding what they are shaped like.',
  },
  trotter: {
    gate: 'It can clear any gate in the valley, but would rather stand there until you open it.',
    bag: 'It fears nothing on earth except a paper bag.',
  },
  pitcher: {
    lid: 'It keeps things in itself for later, and I should like my thimble back.',
    pour: 'It bows to everybody that it meets, so stand a little to one side.',
  },
  tortoise: {
    home: 'It goes home the moment that it is bored, without leaving the conversation.',
    race: 'It set off to greet me in May, and I have put the kettle on.',
  },
  burrower: {
    lawn: 'It comes up in the exact middle of a lawn, however big the lawn, and I should love to see its sums.',
    elbows:
      'It rests its paws on the edge of its hole, like a neighbour with all morning to spare.',
  },
  dumpling: {
    slope: 'It is found at the bottom of hills, and never by choice.',
    waist: 'I set out to measure its waist, and we could not agree on where to begin.',
  },
  woolball: {
    hedge: 'It leaves a little wool on every hedge, and I am wearing most of last year.',
    rain: 'After rain it weighs as much as a sofa, and has to be wrung out by friends.',
  },
  ooze: {
    shake: 'It will gladly shake your hand, and you may keep what comes off.',
    stairs: 'It comes downstairs beautifully, but has never been up any.',
  },
  cauldron: {
    watched: 'It boils over only when it is watched, out of contrariness.',
    soup: 'Something has been cooking in it since I was a girl, and is said to be nearly ready.',
  },
  nautilus: {
    stairs:
      'Its shell is all staircase, and it is forever going up for something and forgetting what.',
    ear: 'Hold its shell to your ear, and you can hear it asking to be put down.',
  },
  jelly: {
    plans: 'It goes wherever the current is going, and calls that a plan.',
    ribbons: 'When two of them stop for a chat, it takes me an hour to undo them.',
  },
  clam: {
    argument: 'It wins every argument by shutting.',
    bed: 'It opens at ten, closes for lunch, and does not open on Wednesdays.',
  },
  crab: {
    sideways: 'It walks sideways, so it always seems to be leaving a party without saying goodbye.',
    hello: 'It means the pinch as a handshake, and holds on because it likes you.',
  },
  seahorse: {
    upright: 'It swims standing up, like somebody on a crowded ferry.',
    tail: 'It curls its tail round your finger when crossing anything busy.',
  },
  starfish: {
    directions: 'Never ask it the way, because it points.',
    cartwheel: 'It may be doing cartwheels all day, or standing still, and I cannot prove either.',
  },
  hornet: {
    busy: 'It is always in a furious hurry, but I have followed it, and it is not going anywhere.',
    window:
      'It can find its way into a house through a keyhole, but not out through an open window.',
  },
  mantis: {
    hedge: 'It cannot wave to a friend without trimming the hedge.',
    paper: 'It handed my notebook back as a row of little paper people.',
  },
  ape: {
    fist: 'It shakes its fist at the weather, and when the weather changes, looks round for applause.',
    nits: 'It searched my hair for an hour, found nothing, and has pitied me ever since.',
  },
  kicker: {
    leg: 'It has stood on one leg for so long that it introduces the other as a friend.',
    apples: 'It picks apples with one kick, and they come down in the next village.',
  },
  pouncer: {
    wiggle: 'It wiggles for so long before it pounces that the leaf has generally blown away.',
    ambush: 'It lies in ambush with its front end hidden and its back end in the air.',
  },
  volcano: {
    hiccups: 'It erupts when it has hiccups, so do not give it anything fizzy.',
    map: 'It stood still while the valley was being mapped, and walkers have been lost ever since.',
  },
  root: {
    show: 'It pulled itself up, walked to the village show, and came second.',
    soup: 'It leaves the room if anybody mentions soup.',
  },
  pod: {
    turns: 'The middle one stays awake for all three, and would like that written down.',
    vote: 'They vote on everything, and it is always two to one for a nap.',
  },
  tree: {
    shade: 'It is lovely to read under, provided that you can read while walking.',
    nests: 'It strolls about all day, and the birds come home to the wrong end of the valley.',
  },
  shrub: {
    hedge: 'It joins the end of a hedge when it wants company.',
    trim: 'I pruned it by mistake, and now it comes every six weeks and expects a mirror.',
  },
  nester: {
    egg: 'It will sit on anything round, and has high hopes of my doorknob.',
    moving: 'It takes its nest everywhere, in case there is nowhere to sit.',
  },
  pudding: {
    wobble: 'Tell it a joke at breakfast, and it is still wobbling at noon.',
    spoon: 'It is perfectly friendly, as long as you are not holding a spoon.',
  },
  origami: {
    list: 'It unfolds to sleep, and I have once, to my shame, written a shopping list on it.',
    post: 'It goes south for the winter by post.',
  },
  cairn: {
    order: 'It comes apart when it sneezes, and does not always go back in the same order.',
    walkers: 'Walkers keep adding a stone to it for luck, and it has got very long.',
  },
  floater: {
    wave: 'It brings its own wave everywhere, and has been asked not to come to the library.',
    calm: 'The top half is the calmest thing that I know, and the feet are in a panic.',
  },
}

const type = {
  Normal: {
    ordinary:
      'The books call it ordinary, but the books have not seen it get the lid off a jam jar.',
    powers:
      'It cannot breathe fire or read minds, but it can hear a sandwich being unwrapped a mile away.',
    lunch: 'It eats whatever I am eating, from the other end.',
    yawn: 'Its yawn is so catching that I once traced a single one across three farms.',
    sneeze: 'It always sneezes twice, and waits about anxiously if the second is late.',
    sunbeam: 'It follows one patch of sun across my floor all day, and at dusk complains to me.',
    guilt: 'It looks guilty whenever anything is broken, even in another village.',
    stick: 'It has a favourite stick, which is mine.',
    mirror: 'I showed it a mirror, and it has been leaving food out for the poor thing ever since.',
    presents: 'It brings me one pebble every morning, and I now have a path.',
    bath: 'It can tell the word “bath” in any sentence, even when I spell it.',
    winter: 'It hides food for the winter in forty places, and remembers the one nearest my bed.',
    thunder: 'During thunder it gets inside my cardigan, in case I am frightened.',
    dream: 'It twitches as it dreams, and from the look of things it is winning.',
    cheese:
      'It will do any trick for cheese, and if you have no cheese it does them all, in order, sadly.',
    vet: 'It limps when it wants a biscuit, but cannot always remember which side.',
    middle: 'However big the bed, it is exactly the size of the middle.',
    stranger: 'I came home in a new hat, and it raised the alarm for twenty minutes.',
    supper: 'It has supper at my house, and I have just learnt that it has it at four others.',
    suitcase: 'If I get out a suitcase, it is packed before I am.',
    snow: 'It went out in its first snow, came straight back, and tried the other door.',
    pea: 'It can eat a whole stew and leave the medicine, licked clean, in the middle of the bowl.',
  },
  Grass: {
    water: 'It needs watering twice a week, and will stand by the can and sigh.',
    autumn: 'It goes a little brown in autumn, and does not wish to discuss it.',
    talk: 'They say that talking to plants helps them grow, and this one has asked me to stop.',
    roots: 'If it stands about too long it takes root, so keep your stories short.',
    seeds: 'You can tell where it went last year by the line of daisies.',
    lunch: 'It lives on sunlight, and regards a passing cloud as somebody taking its plate.',
    mown: 'When it is nervous, it smells of mown lawn.',
    bees: 'Bees keep calling on it, and it has run out of ways to say that it is not open.',
    label: 'I keep a label in the ground beside it, and it takes the label along on walks.',
    salad: 'It watched me eat a salad once, in complete silence.',
    spring: 'It comes out in buds every spring, and is as embarrassed as anybody of thirteen.',
    compost:
      'I gave it a bucket of manure for its birthday, and it had to go and be alone for a moment.',
  },
  Bug: {
    jam: 'One drop of jam will bring it, and a second will bring everybody that it has ever met.',
    glass: 'I looked at it through my magnifying glass, and it had a good look at my enormous eye.',
    crumb: 'It can carry fifty times its own weight, as long as it is cake.',
    stone: 'If you lift the log that it lives under, put the roof back the way you found it.',
    skin: 'It sheds its skin each spring, and leaves the old one out to receive visitors.',
    cousins: 'It has nine hundred cousins, and is not speaking to one of them.',
    taste: 'It tastes things by standing on them, so cover the butter.',
    cardigan: 'The holes in my cardigan are its work, and I must say that they are very neat.',
    bath: 'It gets into my bath every night, and every morning needs to be shown the way out.',
    jar: 'I kept it in a jar for one afternoon, and now it comes back whenever it wants some peace.',
    cabbage: 'We have agreed to share my cabbages, and I get the holes.',
    visitors:
      'Visitors scream when they see it, so it has come to think that this is hello, and does it back.',
  },
  Water: {
    drip: 'It drips, even in a drought, and I stand it in the lettuces.',
    towel: 'I dried it with a towel once, and it looked at me as though I had taken its trousers.',
    rain: 'It thinks that rain is the Lake coming to visit.',
    bubbles: 'It talks in bubbles, so you have to wait for the remark to burst.',
    teapot: 'It will get into any water at all, so look in the teapot before you pour.',
    shake: 'It waits until it is beside somebody dry before it shakes itself.',
    wrinkles: 'It has seen my wrinkles, and assumes that I stayed in too long.',
    squirt:
      'It can hit a hat at thirty paces with a mouthful of water, and look elsewhere by the time it lands.',
    umbrella: 'It has studied my umbrella from every side, and takes it personally.',
    soap: 'It ate my soap, and for three days it could be followed quite easily.',
    tears: 'It is always wet, so you have to ask whether it has been crying.',
    slosh: 'If it stops suddenly, you can hear it slosh.',
    ink: 'It gave me a hug, and the rest of this page has run.',
    tap: 'It listened to my dripping tap for an hour, and hushed me in the slow movement.',
    rainbow: 'When it sneezes on a sunny day there is a small rainbow, and it tries to apologise.',
    frost: 'On frosty mornings it has to be chipped off the step.',
    bucket: 'It will travel in a bucket, but likes to face the front.',
    sponge: 'It met a sponge once, and does not like to talk about it.',
    bath: 'It likes a bath last thing at night, to get the Lake off.',
    chair: 'It sat in my armchair in March, and I now grow cress there.',
    can: 'It believes that my watering can is a relative, and a very generous one.',
    drink: 'I offered it a glass of water, and it got in.',
    sugar: 'It has been given a great many sugar lumps, and has never managed to get one home.',
    hiccups: 'You cannot cure its hiccups with a drink of water, as it only gets bigger.',
    parcel: 'The parcels that it sends can be told by the way they run under the door.',
    forecast: 'It hears “a lovely day tomorrow” and makes plans, and is let down every time.',
    mop: 'It was sorry about my floor and tried to mop it, backwards, for six hours.',
    gargle: 'It sings beautifully, if you are fond of gargling.',
  },
  Rock: {
    weigh: 'I weighed it on the baker’s scales, and I owe the baker some scales.',
    age: 'It thinks of the mountains as new, and is waiting to see if they last.',
    sun: 'It soaks up sun all day, and is the best thing to put your feet on until about midnight.',
    skim: 'It dreams of being skimmed across the Lake, just once, and nobody can lift it.',
    game: 'It has never lost at musical statues.',
    paper: 'It laughs at scissors, but goes very quiet if you bring out paper.',
    doorstop: 'It held my door open all one summer, and has put this down as a career.',
    hug: 'It is very affectionate, and I have the bruises catalogued by date.',
    joke: 'I told it a joke when I was nine, and I believe that it is beginning to smile.',
  },
  Ground: {
    bath: 'It bathes in dust, and comes out looking much refreshed and a good deal dirtier.',
    bury: 'It buries whatever it loves, so do not fall asleep near it.',
    steps: 'It knows everybody by their footsteps, and knows me as three people, one very thin.',
    potatoes: 'It has seen my potatoes from underneath, and will not meet my eye.',
    hole: 'It dug a hole to keep the earth from its last hole in, and the work continues.',
    wash: 'I washed one once, and there was a smaller one inside.',
    mat: 'It wipes its feet on the way out of my house, so as not to get the mud clean.',
    pies: 'It thinks that mud pies are pies, and has passed on several recipes.',
  },
  Fighting: {
    bow: 'It bows before it fights anything, including a stiff drawer.',
    jars: 'It comes by on Fridays to open my jars, whether I want them open or not.',
    dawn: 'It is up at five doing exercises, and makes sure that you hear about it.',
    splinter:
      'It can split a log with one blow, and then needs a great deal of sympathy for the splinter.',
    lose: 'It let me win at arm wrestling, and acted it very badly.',
    egg: 'The hardest thing that it has ever learnt is how to hold an egg.',
    pillow: 'It was invited to one pillow fight, and it snowed feathers until Sunday.',
  },
  Fire: {
    toast: 'It makes toast by being interested in the bread.',
    blush: 'Do not pay it compliments near the curtains.',
    snow: 'It has always wanted to see a snowflake close up.',
    socks: 'I dry my socks on it, and it believes that it has been given medals.',
    cake: 'It has been trying to blow out the same birthday candles for some years.',
    hide: 'It is very bad at hide-and-seek after dark.',
    rain: 'It hisses in the rain, partly from the steam and partly from its feelings.',
    eyebrows: 'I got close enough to see it sneeze, and my eyebrows were back by June.',
    bed: 'It is welcome at the foot of any bed in January, and cannot understand July.',
    letter: 'It keeps every letter that it is sent, in a small urn.',
    ice: 'It has bought a great many ice creams, and thinks that they are a drink.',
    kettle:
      'When it is cross I put the kettle on it, and by the time the tea is made we are both better.',
  },
  Electric: {
    plait: 'I stroked it once, and my plait stood straight up until Thursday.',
    socks: 'Socks stick to it, which explains where they all go.',
    storm: 'It answers back to thunderstorms.',
    idea: 'It lights up when it has an idea, so I can tell you that it has about two a week.',
    nose: 'It greets you with a small blue spark on the nose, and you greet it with a word of your choice.',
    flat: 'It runs about all day and then goes flat, often in the middle of a doorway.',
    compass: 'My compass points at it, and it finds this very flattering.',
    balloons: 'It cannot leave a party without all of the balloons.',
    sheep: 'It ran through a flock of sheep, and they had to be fetched down from the barn roof.',
  },
  Poison: {
    colours: 'Its colours mean “do not eat me”, and it is a little hurt that nobody has tried.',
    tea: 'It made me a cup of tea, and I was able to save the handle.',
    cheese: 'It leaves food until it has gone properly green, and thinks us very impatient.',
    gloves: 'It loves to be stroked, and I get through a lot of gloves.',
    apple: 'A fresh apple once made it ill for a week.',
    smell: 'You will know that it is coming, and for some days that it has been.',
    nettles: 'It sleeps in nettles, and in the morning the nettles have a rash.',
    weeds: 'It breathed on my path in April, and I have not had to weed since.',
    tongue: 'It bit its own tongue once, and had to go and lie down.',
    roses: 'It holds its breath when it passes the roses, and the roses do the same.',
    label: 'It has a warning label, which it wears to special occasions.',
    kiss: 'It blew me a kiss, and I ducked, and we lost the geranium.',
    cook: 'It is always offering to cook, and we have all become very good at having just eaten.',
    gnat: 'A gnat bit it once, and it still visits the grave.',
  },
  Ghost: {
    cold: 'It makes a cold spot wherever it lingers, and I keep the milk there.',
    stories: 'It is frightened of stories about people.',
    stairs: 'It creaks my stairs at night, which is clever, as I have no stairs.',
    portrait: 'I drew it from life, if that is the word.',
  },
  Ice: {
    drinks: 'It is asked to every summer party, and has begun to suspect why.',
    tongue: 'Do not lick it, and do not ask me how I know.',
    breath: 'What it says in winter freezes, and we get it all at once in the thaw.',
    window:
      'It draws the ferns on my window every frosty night, and I wish that it would try a horse.',
  },
  Dragon: {
    hoard: 'It sleeps on a hoard, which so far is four buttons and a spoon.',
    knights: 'It has heard that there used to be knights, and checks under the bed for them.',
    maps: 'Old maps say “here be dragons”, and it goes and stands there, to be helpful.',
    age: 'It will live a thousand years, and so sees no need to tidy up today.',
  },
  Psychic: {
    mind: 'It read my mind, and then had the cheek to yawn.',
    jokes: 'It laughs at a joke a little before you think of it.',
    presents: 'It is impossible to buy presents for, but it thanks you the week before.',
    umbrella: 'When it moves a step to the left for no reason, so do I.',
    lifting: 'It can lift a wardrobe by thinking, but is usually thinking about lunch.',
    note: 'It knew that I would write this, and has already complained.',
    seek: 'At hide-and-seek it does not bother to count, but just looks at you pityingly and points.',
    keys: 'It knows where I left my keys, and feels that I will learn more by looking.',
  },
  Fairy: {
    glitter: 'It sat on my knee once, years ago, and I am still finding glitter.',
    wishes:
      'It grants wishes, but only the ones that you mutter by accident, so mind what you say to a stuck drawer.',
    rings: 'It dances in rings because nobody has shown it the rest of the steps.',
    teeth: 'It denies all knowledge of the teeth.',
  },
  /** For a type that a roster makes up. */
  invented: {
    books:
      'My books have nothing under “{type}”, so I have stuck in a page, and it has eaten the corner.',
    label: 'I wrote “{type}” on its label, and it has been showing the label to everybody.',
    society:
      'The Naturalists’ Society says that there is no such type as “{type}”, so I have sent it round to sit on them.',
    test: 'There is a simple test for the type “{type}”, but you need a ladder and you will not enjoy it.',
    smell:
      'I asked the shop what to feed the type “{type}”, and it turns out to be whatever costs most.',
    proud: 'Say “{type}” in a crowd, and it turns round and looks modest.',
    drawer: 'I had to start a new drawer for “{type}”, and it has moved in.',
    spelling:
      'It watched me write “{type}”, and I had the feeling that it would have spelt it differently.',
    family:
      'It comes of an old family of the type “{type}”, and does not care to be asked about its aunt.',
    lecture: 'I once gave a talk on the type “{type}”, and it sat at the front, shaking its head.',
  },
}

const habitat = {
  fields: {
    grass: 'In the long grass you see only a wiggle, going towards your lunch.',
    scarecrow: 'It tells its troubles to the scarecrow, who is a wonderful listener.',
    dandelion: 'It tells the time by dandelions, and is late for everything.',
    clover: 'It has found several four-leaved clovers, and says that they taste the same.',
    greener: 'It goes under the fence for the greener grass, looks back, and comes under again.',
    hay: 'At haymaking it rides home on top of the cart, as though it had helped.',
    stile: 'It always uses the stile, even where the fence has gone.',
    dew: 'It is first across the fields each morning, and signs its name in the dew.',
    hill: 'It rolls down the same slope every day, and at the bottom looks round for whoever did it.',
    picnic: 'It regards a picnic blanket as a kind of plate.',
    buttercup: 'I held a buttercup under its chin, and can report that it likes buttercups.',
    needle: 'It found the needle in the haystack, by sitting down.',
    kite: 'It runs along under kites, ready to catch them.',
    hedge:
      'It has a gap in the hedge that is exactly its shape, and after harvest it has to breathe in.',
    mower: 'The farmer mows round it, which is why the meadow has tufts.',
    pollen: 'It lives in a meadow and has hay fever, and I have never known such loyalty.',
    cloud:
      'It races the shadows of clouds across the field, and counts it a win if they go behind something.',
    blackberries: 'Every September it turns up purple, and knows nothing about any blackberries.',
    path: 'The footpath bends where it does because its grandmother would not get up.',
    washing: 'On windy days it waits below my washing line, and has most of an outfit.',
    crickets: 'It shushes the crickets at night, one at a time.',
    daisy:
      'I made it a daisy chain, and it wore it for as long as it could bear to before eating it.',
  },
  lake: {
    stones:
      'Skim a stone across the Lake, and it will bring it back and ask you to be more careful.',
    moon: 'It has been trying for years to get the moon out of the Lake.',
    ferry: 'It follows the ferry all the way over, so as not to pay.',
    boots: 'It is the one who puts the old boots on anglers’ hooks.',
    lily: 'It wears a lily pad when it does not wish to be recognised.',
    ducks: 'It lines up with the ducks at bread time, and does the voice.',
    reflection: 'It gets on well with its reflection, except on windy days.',
    jetty: 'It waits under the jetty for toes.',
    bottom: 'It knows what is at the bottom of the Lake, and much of it is my spectacles.',
    ripples:
      'It comes up every morning to see whether the rest of us are still managing without water.',
    skaters: 'When the Lake freezes, it watches the skaters from below and gives marks.',
    sea: 'It believes that the Lake is the sea, and nobody has had the heart.',
    oar: 'If your boat keeps going in circles, it is having a ride on one oar.',
    reeds: 'It blows across the reeds at dusk, and has nearly got a tune.',
    bottle: 'I put a message in a bottle, and it delivered it to me, very proudly, five times.',
    swimmers: 'It swims alongside bathers with a look of deep concern.',
    sandcastle:
      'Leave a sandcastle on the shore, and by morning it has filled the moat and moved in.',
    weed: 'It comes up with weed on its head, and has started a fashion.',
    coins: 'People throw coins in the Lake for luck, and it must by now be the richest of us all.',
    mist: 'On misty mornings it sticks its head up and lets visitors think that they have seen a legend.',
    cold: 'It gets into the Lake an inch at a time, gasping, although it lives there.',
  },
  caves: {
    echo: 'It has been arguing with the echo for years, and cannot get the last word.',
    drip: 'It is watching a stalactite grow, and hates to be interrupted at the exciting part.',
    lamp: 'It makes shadow animals in my lamplight, and they are all of itself.',
    string:
      'I unrolled a string to find my way out of the Caves, and it kindly followed me, winding it up.',
    head: 'It knows every low ceiling in the Caves, each by a different bump.',
    paintings:
      'It appears in the oldest cave paintings, and thinks that they have got its nose wrong.',
    dark: 'It lives in the Caves, but likes one crystal left on at night.',
    weather:
      'It comes to the mouth of the cave once a year, looks at the weather, and goes back in.',
    cart: 'It rides the old mine cart to the bottom, and sits there until somebody pushes it up again.',
    snore: 'The famous Moaning Cavern stops moaning if you roll it on to its side.',
    ceiling: 'The first time that it saw the sky, it ducked.',
    sweep:
      'It sweeps its cave every morning, and is getting through the mountain at about an inch a year.',
  },
  ridge: {
    egg: 'It knows which rock on the Ridge does a soft egg and which does a hard one.',
    spring:
      'It sits in the hot spring all morning, and I am told that by noon it is a passable soup.',
    geyser: 'It sits on the geyser at five to three, and is home by five past.',
    ash: 'It makes snowmen out of ash, having only had them described.',
    hop: 'What I took for its courtship dance turned out to be hot ground.',
    rumble: 'Whenever the mountain rumbles, it looks at me.',
    chestnuts: 'It rolls chestnuts down the Ridge, and runs to the bottom to meet them cooked.',
    scarf: 'It finds anywhere but the Ridge chilly, and visits the village in my tea cosy.',
    sunset: 'It thinks that the sunset is another Ridge, and waves.',
    smoke: 'It blows smoke rings with the volcano, and lets the volcano win.',
  },
  marsh: {
    boot: 'The Marsh has had nine of my boots, and it has a very nice set of nine flowerpots.',
    mud: 'It can tell thirty kinds of mud apart, and will bring you samples.',
    fog: 'It looks its best in thick fog, and knows it.',
    lights:
      'It leads lost travellers through the Marsh, being lost itself and glad of the company.',
    squelch: 'It goes back over any bit of the Marsh that made a good noise.',
    sun: 'On fine days it stays in and waits for the weather to clear up.',
    bubbles: 'When the Marsh bubbles, it says pardon.',
    toadstool:
      'It shelters under a toadstool that is much too small, and keeps one bit dry at a time.',
    plank: 'It knows the one safe path across the Marsh, and likes to watch people guess.',
  },
  summit: {
    top: 'It stands on the very top of the Summit, so as to be the tallest thing in the world for a bit.',
    flags: 'Climbers plant flags on the Summit, and it has nearly enough for a quilt.',
    clouds: 'It lives above the clouds, and drops things through them to hear what we say.',
    stars: 'It counts the stars every night, and will not settle if it is one short.',
    climb: 'It took me two days to climb up and see it, and it had gone down to see me.',
    snowball:
      'It drops one small snowball off the top, and then looks the other way for some time.',
    whisper: 'It does everything in a whisper, having once sneezed and moved a glacier.',
    village: 'From the Summit the village looks tiny, and it was alarmed to find us full size.',
    tea: 'Tea goes cold so quickly up there that it believes it to be a kind of lolly.',
  },
}

/** True of anybody, for when a species' own notes have all just been used by its neighbours. */
const anybody = {
  count: 'I counted seven in one morning, or else one, seven times.',
  hide: 'I watched it for a week from a secret hiding place, to which it brought me snacks.',
  ruler: 'It is two pencils longer than it was before it ate my ruler.',
  call: 'I have learnt its call, and from the way that it looks at me I have learnt the wrong one.',
  shy: 'It is said to be shy, by people who have not tried eating a bun near it.',
  latin: 'I gave it a long name in Latin, but it answers to the rattle of a tin.',
  asleep: 'It is most active during the ten minutes in which I am asleep.',
  sketch: 'My sketch of it is very good, apart from the end that moved.',
  hat: 'It tried on my hat, and I am sorry to say that it suits it better.',
  rare: 'I searched for it for twenty years, and it lives behind my shed.',
  sprouts: 'It eats anything, and I have found where it puts the sprouts.',
  tame: 'It cannot be tamed, but it has got me coming out with a saucer at six sharp.',
  left: 'I tied a little bell on it to follow its movements, and it has tied one on me.',
  tickle: 'I have a chapter on how it behaves when nobody is watching, but it is blank.',
  wrong: 'Everything that I wrote about it last year is wrong, and I believe that it read it.',
  goodbye: 'It hates goodbyes, and so leaves in the middle of hello.',
}

export const fieldNotes = { body, type, habitat, anybody }
