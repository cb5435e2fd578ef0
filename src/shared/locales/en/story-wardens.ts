/** Each warden’s scenes. docs/story.md describes each voice. */
export const wardens = {
  'fields-meet': {
    hob1: 'Afternoon. Or it will be, if we wait. I’m Hob, the warden. I keep the bees, and the bees keep me informed.',
    hob2: 'My notion is, the guardian’s overslept. I did that once. It was a Tuesday, and then it was June.',
    hob3: 'Meet a few more of the neighbours, and then we’ll have a duel. I’ll be here. I’m very often here.',
  },
  'fields-test': {
    hob1: 'Now. A bee always tells you before she stings. So does a duellist. Their move is up there, plain as a hat.',
    hob2: 'So look first. If it’s a big one, Guard, and you’ll take a third. You can’t Guard twice running, mind, so don’t spend it on a tickle.',
    hob3: 'Here I come, then. …That was me starting.',
  },
  'fields-passed': {
    hob1: 'There. You looked. Most folk only see it afterwards.',
    hob2: 'The guardian winds up for one great wallop, and then it’s wide open. Guard the wallop. After that, help yourself.',
  },
  'fields-voice': {
    page1:
      'At dusk, because it seemed only polite, {name} said goodnight to {guardian}. The answer came so warm and low that the clover shook.',
    hob1: 'Well. Awake all along. Forty nights I waited to see what it would say. Never thought of saying anything.',
    hob2: 'That’s the call Crumb sets her dough by. There’ll be bread in the morning. The actual morning. I must tell the bees.',
  },
  'fields-rematch': {
    hob1: 'I’ve been thinking about our duel. Just finished. I believe I’ve got an answer.',
  },
  'fields-rematch-won': {
    hob1: 'Ah. Well, I’ll have another think. Come by in the autumn.',
  },
  'fields-remark': {
    hob1: 'Look at their move, then pick yours. Works on bulls, too.',
  },
  'lake-meet': {
    perch1: 'Perch. Warden.',
    perch2: 'Guardian’s quiet. My theory: ran out. Only so many words in a body. So I save mine.',
    perch3: 'That was nineteen. Go and catch something.',
  },
  'lake-test': {
    perch1: 'Sparks. Strike earns one. Signature costs three. Purse holds five.',
    perch2: 'Fools spend at three. Hit a Guard. Plop. Gone.',
    perch3: 'Wait for the bite. Then pull.',
  },
  'lake-passed': {
    perch1: 'Tidy.',
    perch2: 'Guardian has tides. High: sheltered. Low: exposed. Save at high. Spend at low.',
  },
  'lake-voice': {
    page1:
      'At dusk, {name} said goodnight to {guardian}. The answer rolled out over the water, and rocked every boat on the Lake.',
    perch1:
      'Oh, I’ve missed that, I’ve missed it so, my mother used to row me out in my nightgown to hear it and I’d be asleep before the ripples got to the reeds.',
    perch2: 'That’s August’s words gone.',
    perch3: 'Last post goes by that call. Tell Pim.',
  },
  'lake-rematch': {
    perch1: 'Been saving up.',
  },
  'lake-rematch-won': {
    perch1: 'Worth it.',
  },
  'lake-remark': {
    perch1: 'Still here. Still Perch.',
  },
  'caves-meet': {
    mica1:
      '(Hello. I’m Mica, the warden. I look after the lamps. Please don’t sneeze. The ceiling is only balanced.)',
    mica2: '(I think the guardian heard its own echo, and was embarrassed. It happens to me.)',
    mica3:
      '(This? This is my small hammer. Come back when you know a few more of us, and I’ll show you what it’s for.)',
  },
  'caves-test': {
    mica1: '(You can tap a rock all day, and it will only think it’s raining.)',
    mica2:
      '(So put everything into one hit. A monster that has just swapped in hits harder. Let that hit be a Signature.)',
    mica3: '(Like this. Excuse me.) HAAAAAAARGH!',
  },
  'caves-passed': {
    mica1: '(Oh, that was lovely. A bit of the roof came down.)',
    mica2:
      '(Little hits hardly scratch the guardian’s hide. Big ones go straight through. Knock once, and mean it.)',
  },
  'caves-voice': {
    page1:
      'At dusk, {name} whispered goodnight to {guardian}. The answer went off down every tunnel, and came back with friends.',
    mica1: '(It isn’t embarrassed at all. It’s) MAGNIFICENT! (Sorry.)',
    mica2: '(Pell lights the village lanterns by that call. I’ll send down some matches. Quietly.)',
  },
  'caves-rematch': {
    mica1: '(I’ve brought the medium hammer.)',
  },
  'caves-rematch-won': {
    mica1: '(There is a large one. But we’d have to move the village.)',
  },
  'caves-remark': {
    mica1:
      '(That drip has been making that spike for nine thousand years. We try not to put it off.)',
  },
  'ridge-meet': {
    scoria1:
      'Hold this, it’s only a bit— no, the OTHER end! Scoria. Glassblower. Warden, when I’ve got a—',
    scoria2:
      'The guardian? Bored, obviously! Same word, same hill, every night for— I’d have gone off like a—',
    scoria3:
      'Don’t stand there, your boots are— well, they were. Go and catch things, and then we’ll have a proper—',
  },
  'ridge-test': {
    scoria1:
      'Two irons in the fire, that’s the whole— one gets too hot, you Swap! And you earn three sparks, just for—',
    scoria2:
      'The fresh one takes the hit, so pick one that can— and its next hit is harder! And the one that left stops burning, which I wish I—',
    scoria3: 'Oh, it’s quicker if I just—',
  },
  'ridge-passed': {
    scoria1: 'Yes! In, out, in, like a— you’ve got it!',
    scoria2:
      'Now, the guardian’s ground scorches anyone who stays in too long, so whatever you do, you absolutely must keep—',
    page1: 'Swapping. She meant swapping.',
  },
  'ridge-voice': {
    page1:
      'At dusk, {name} said goodnight to {guardian}. The answer went up like a spark from a bonfire. Scoria stood perfectly still.',
    scoria1: 'That is the most beautiful thing I have ever heard.',
    scoria2: 'Was that a whole—? Quick, tell Orrery, he sets the village clock by— go, go!',
  },
  'ridge-rematch': {
    scoria1: 'New team, new plan, new eyebrows, nearly, so stand well—',
  },
  'ridge-rematch-won': {
    scoria1: 'Well, I’ll be—!',
  },
  'ridge-remark': {
    scoria1:
      'It was going to be a vase, but then I thought, what about a— so now it’s a sort of— do you want it?',
  },
  'marsh-meet': {
    sedge1:
      'Welcome to the Marsh. It will get into your socks. I am Sedge, its warden and its poet, and upon my hat is my critic.',
    sedge2:
      'The guardian is silent because its heart is broken. I have no evidence, but I have ninety verses.',
    sedge3:
      '“O mist! O murk! O sodden log! O bog! O fog! O faithful…” No. There is no rhyme. Why is he staring at me?',
  },
  'marsh-test': {
    sedge1: 'I once rhymed “damp” with “damp” for six pages. The frog moved out for a week.',
    sedge2:
      'Do not duel like that. Every monster has a Trick, free, once a duel. Most go to their doom with it unopened, like an umbrella left at home.',
    sedge3: 'Come. With luck I shall lose, and get a poem out of it.',
  },
  'marsh-passed': {
    sedge1: 'Crushed. Humbled. And something is in my boot. Oh, this is a wonderful day.',
    sedge2:
      'In the guardian’s mire, Tricks bite deeper, and the same move twice running is feeble. Never repeat yourself. Never repeat yourself.',
  },
  'marsh-voice': {
    page1:
      'At dusk, {name} said goodnight to {guardian}. The answer rose through the mist, as round and slow as a bubble.',
    sedge1: 'It is happy. Ninety verses, ruined.',
    sedge2:
      'And now Maestro Fen will strike up the evening tune again. I feel a strange lightness in my chest. I do hope it’s a cold.',
  },
  'marsh-rematch': {
    sedge1:
      'I have been cheerful for days, and cannot write a word. Defeat me, I beg you. I shall make it difficult.',
  },
  'marsh-rematch-won': {
    sedge1: 'Ah, despair. Hello, old friend. Wipe your feet.',
  },
  'marsh-remark': {
    sedge1: 'They say it may brighten up later. But one must not lose hope.',
  },
  'summit-meet': {
    alto1:
      'Good day, becoming colder. Alto, warden. Visitor approaching from below: moderate, occasionally out of breath.',
    alto2:
      'Guardian: silent, persistent. Cause: a deep depression, moving slowly nowhere. Confidence: poor.',
    alto3: 'Outlook for you: scattered monsters, heavy at times. A duel later.',
  },
  'summit-test': {
    alto1:
      'The general situation: types. Strong against the target, three more damage. The other way about, three less. For Signatures, double.',
    alto2:
      'Dusk expected from round sixteen, wearing down both sides. Travellers are advised to pack the right team, and not to dawdle.',
    alto3: 'Warning of Alto: severe. Imminent.',
  },
  'summit-passed': {
    alto1: 'Warden: defeated, rapidly. Pride: bruised, clearing later.',
    alto2:
      'At the guardian, thin air. Types count for more, and dusk comes early, for you alone. Bring what beats it, and be brisk.',
  },
  'summit-voice': {
    page1:
      'At dusk, {name} said goodnight to {guardian}. The answer rang from peak to peak, and shook a little snow off the moon.',
    alto1: 'Eyes: showers. Sudden. Not forecast.',
    alto2:
      'Moonflowers opening in Tuffet. Bramble’s herd, settling. Everything else: good. Occasionally very good.',
  },
  'summit-rematch': {
    alto1: 'Rematch: storm force, increasing. Bring in your washing.',
  },
  'summit-rematch-won': {
    alto1: 'Blown over. Sunny spells, spreading from you.',
  },
  'summit-remark': {
    alto1: 'Tomorrow: much like today, but further on.',
  },
}
