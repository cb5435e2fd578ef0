/** The main thread: the mentor, the rival and the question. docs/story.md describes each voice. */
export const tale = {
  opening: {
    page1:
      'Every evening, for as long as almost anyone could remember, the valley said goodnight. Hill called to hill, and the village of Tuffet went to bed.',
    page2: 'Then, one evening this spring, it didn’t.',
    tansy1:
      'You’ll be {name}. I’m Tansy. Forty nights without a goodnight, and this morning I buttered my spectacles.',
    tansy2: 'Somebody must go and find out why the hills have stopped. Somebody with knees.',
    tansy3: 'You’ll want company. Look in the basket. Not that one, that’s my lunch.',
  },
  partner: {
    tansy1: '{partner}. Good. It chose you some time ago, but was too polite to say.',
    wick1: 'Am I first? I’m not first. I’m ALWAYS first!',
    wick2:
      'Then I’ll have {rivalsPartner}, because it beats yours. Chosen in two seconds. That’s a record. Bye!',
    wick3:
      'Then I’ll have {rivalsPartner}, because it’s nearest the handle. Chosen in two seconds. That’s a record. Bye!',
    tansy2:
      'That was Wick. Now, the calls came from the guardians, and a guardian only sees people who know its neighbours. So go and catch some. Write that down.',
    tansy3: 'That was Wick. Come and see me when your ears have stopped ringing. Write that down.',
  },
  'rival-1': {
    wick1: 'There you are. I’ve been waiting for eleven whole seconds. I have a stopwatch.',
    wick2:
      'I’m going to find the goodnight first, you know. I was born three weeks early, and I’ve never given them back.',
    wick3: 'Duel! I show my move, you pick yours, and it’s all over by lunch. Readysteadygo!',
  },
  'rival-1-won': {
    wick1: 'I finished first. I want that noted. My side was lying down long before yours.',
    wick2: 'Come on, {rivalsPartner}! You can get your breath back on the way.',
    page1:
      '{rivalsPartner} had found a very good pebble to show him, with a white stripe. But Wick had already gone.',
  },
  'rival-2': {
    wick1: 'I’ve done this whole place already. Nine minutes.',
    wick2: 'What was it LIKE? It was like nine minutes.',
    wick3: 'We’ve given up breakfast, to save time. And sitting. Duel!',
  },
  'rival-2-won': {
    wick1: 'That can’t be right. You stop and look at things. You PAT them. How are you ahead?',
    page1:
      '{rivalsPartner} brought out the pebble again, and turned it over slowly. The stripe went all the way round.',
    wick2: 'Later. I’ve put you down for Thursday.',
  },
  notebook: {
    tansy1: 'Show me your index. Hm. Smudged, muddy, and something has bitten it. Excellent.',
    page1:
      'Tansy’s own notebook slid out of a pocket. On the very first page was a creature in crayon, nearly rubbed away.',
    tansy2:
      'That’s nothing. I was seven. I saw it once, on Tuffet Hill, and everybody kindly explained that I hadn’t.',
    tansy3:
      'A naturalist believes what she can count. Have some jam. I stayed at the jam fair until ten to get a rosette for that.',
  },
  'rival-3': {
    wick1:
      'I got to that last guardian before you did. AGES before. I shouted questions at it for an hour, and it looked straight over my head.',
    wick2: 'So I have to win this one. If I’m not first, I don’t know what I’m for.',
  },
  'rival-3-won': {
    wick1:
      'It’s your fault, {rivalsPartner}! You’re slow, and you’re always carrying that stupid stone!',
    page1: '{rivalsPartner} put the pebble down, and went away. It did not hurry.',
    page2: 'Wick sat. He kept very, very quiet, in case he missed it coming back.',
    wick2:
      'Oh. This is what the guardian was doing. Exactly this. {name}, come to the village. I think I’ve NOTICED something.',
  },
  turn: {
    orrery1:
      'Sixty years of goodnights, all in my ledger. Late when it rained. Very late on the night of the jam fair. I ask you, what sort of hill goes to a jam fair?',
    wick1:
      'And I’ve been timing {name}. You say goodnight to a guardian. Four seconds. It says it back. It never, ever goes first.',
    wick4:
      'And I’ve been timing goodnights. Somebody says it. Four seconds. Somebody says it back. It takes two!',
    wick2:
      'The hills aren’t ill, and they aren’t cross. They’re keeping quiet the way you do when you’re listening for someone.',
    wick3: 'It was never a call. It was an ANSWER.',
    orrery2: 'Then the hills have not stopped at all. Somebody else has.',
    page1: 'There was a small crash. Tansy had dropped her teacup.',
    tansy1: 'Nonsense. Echoes, probably. That cup was always going to go. Don’t write that down.',
  },
  'rival-4': {
    wick1: '{rivalsPartner} and I aren’t speaking. It’s a draw so far.',
    wick2:
      'It follows me about, twelve steps behind. I could say something. But whoever says it first loses. Don’t they?',
    wick3: 'I don’t want to talk about it. Duel.',
  },
  'rival-4-won': {
    wick1: 'I kept turning round to tell it things.',
    wick2: 'First up, first out, first to finish my peas. Why is this the only first that’s hard?',
    page1: 'Wick walked back twelve steps. It took him longer than anything he had ever done.',
    wick3:
      'I’m sorry. You’re not slow. I went back for your pebble. Does the stripe really go all the way round?',
    page2: 'It took four seconds. Then {rivalsPartner} knocked him flat with gladness.',
  },
  path: {
    tuppence1:
      'REPORT! I was on night patrol, and I found a path. It goes up Tuffet Hill, and then it just stops.',
    bramble1:
      'No monster made it, {leader}. Two boots and a little round hole, two boots and a little round hole. Years deep. Grass coming through since spring.',
    pim1: 'The sort of hole that a walking stick… Oh dear. And somebody did send off for knee ointment. Not that I read it.',
    tuppence2: 'It’s a PIRATE.',
    bramble2:
      'Tell your person not to push her, {leader}. You don’t drag a creature out of its burrow.',
  },
  'rival-5': {
    wick1: 'I watched you with the last guardian. It was so good, I forgot to start my stopwatch.',
    wick2: 'We’ve been having breakfast. Did you know it’s every day?',
    wick3:
      'One more duel. {rivalsPartner} made the plan, and I listened to ALL of it. Take as long as you like.',
  },
  'rival-5-won': {
    wick1: 'Second! Huh. You get a good view from here.',
    wick2:
      'Tansy stands at her gate every dusk with one boot on. I know that face. I’ve had it. Will you come with me?',
  },
  answer: {
    tansy1: 'It was me. Shut the gate.',
    tansy2:
      'When I was seven I saw something on Tuffet Hill. It looked lonely, so I said goodnight. It hid. So I went back the next evening, and said it again.',
    tansy3: 'I am thorough. I went back for sixty years.',
    tansy4:
      'It never answered. Only the hills, going off as usual. And this spring my knees hurt, and I thought: you silly old woman, there was never anybody there.',
    wick1: 'How long did the hills take? After you said it?',
    tansy5: 'Eight seconds. I used to do up my buttons.',
    wick2: 'But an answer only takes four. Tansy, there’s a whole goodnight missing in the middle!',
    tansy6:
      'It answered. Too softly for me, but the hills heard. Every night, for sixty years. And then I didn’t come.',
    tansy7: 'It will think I’ve gone. What if it doesn’t want to hear from me now?',
    wick3: 'It might not. Somebody has to say it first anyway.',
    tansy8:
      'Out of the mouths of stopwatches. Very well. {name}, you bring it to the hill, and I’ll bring the knees.',
  },
  goodnight: {
    page1:
      'That evening the whole of Tuffet climbed the hill. Tansy rode in a wheelbarrow, and Wick pushed. Slowly.',
    page2:
      'At the top, {finale} looked out from behind {name}. It was just like Tansy’s old crayon drawing, the one that nobody had believed.',
    tansy1: 'Oh. I got the colour right.',
    tansy2: 'And you were in my own basket, in the dark, next to my lunch. Some naturalist.',
    tansy3: 'I’m sorry I’m late. I thought I had made you up.',
    tansy4: 'Goodnight.',
    page3: 'Nobody breathed. Maestro Fen put a sock in the tuba. One. Two. Three. Four.',
    page4:
      '“Goodnight,” said {finale}. It was the smallest sound in the world, and this time Tansy was near enough.',
    page5:
      'Then the nearest hill said it, and the next, and the next, until the whole valley was tucked in.',
    wick1: 'I didn’t time it.',
    tansy5:
      'My doorstep tomorrow, if {name} can spare you. There’s no rule that it has to be a hill.',
    tansy6:
      'And you. You set off with {partner} and no idea, and you brought me back my oldest friend. You may write that down.',
    tuppence1: 'I’m not… even… a bit…',
    page6: 'And the village of Tuffet went to bed.',
  },
}
