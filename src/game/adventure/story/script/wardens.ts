import { narrate, say } from './line'

/** Each warden’s scenes. */
export const WARDENS = {
  'fields-meet': {
    hob1: say('warden-fields', 'calm'),
    hob2: say('warden-fields', 'calm'),
    hob3: say('warden-fields', 'glad'),
  },
  'fields-test': {
    hob1: say('warden-fields', 'calm'),
    hob2: say('warden-fields', 'calm'),
    hob3: say('warden-fields', 'sly'),
  },
  'fields-passed': { hob1: say('warden-fields', 'glad'), hob2: say('warden-fields', 'calm') },
  'fields-voice': {
    page1: narrate({ cue: 'call' }),
    hob1: say('warden-fields', 'surprised'),
    hob2: say('warden-fields', 'glad'),
  },
  'fields-rematch': { hob1: say('warden-fields', 'sly') },
  'fields-rematch-won': { hob1: say('warden-fields', 'glad') },
  'fields-remark': { hob1: say('warden-fields', 'calm') },
  'lake-meet': {
    perch1: say('warden-lake', 'calm'),
    perch2: say('warden-lake', 'calm'),
    perch3: say('warden-lake', 'worried'),
  },
  'lake-test': {
    perch1: say('warden-lake', 'calm'),
    perch2: say('warden-lake', 'sly'),
    perch3: say('warden-lake', 'calm'),
  },
  'lake-passed': { perch1: say('warden-lake', 'glad'), perch2: say('warden-lake', 'calm') },
  'lake-voice': {
    page1: narrate({ cue: 'call' }),
    perch1: say('warden-lake', 'glad'),
    perch2: say('warden-lake', 'surprised'),
    perch3: say('warden-lake', 'calm'),
  },
  'lake-rematch': { perch1: say('warden-lake', 'sly') },
  'lake-rematch-won': { perch1: say('warden-lake', 'glad') },
  'lake-remark': { perch1: say('warden-lake', 'calm') },
  'caves-meet': {
    mica1: say('warden-caves', 'calm'),
    mica2: say('warden-caves', 'worried'),
    mica3: say('warden-caves', 'glad'),
  },
  'caves-test': {
    mica1: say('warden-caves', 'calm'),
    mica2: say('warden-caves', 'sly'),
    mica3: say('warden-caves', 'surprised'),
  },
  'caves-passed': { mica1: say('warden-caves', 'glad'), mica2: say('warden-caves', 'calm') },
  'caves-voice': {
    page1: narrate({ cue: 'call' }),
    mica1: say('warden-caves', 'surprised'),
    mica2: say('warden-caves', 'glad'),
  },
  'caves-rematch': { mica1: say('warden-caves', 'sly') },
  'caves-rematch-won': { mica1: say('warden-caves', 'glad') },
  'caves-remark': { mica1: say('warden-caves', 'calm') },
  'ridge-meet': {
    scoria1: say('warden-ridge', 'glad'),
    scoria2: say('warden-ridge', 'sly'),
    scoria3: say('warden-ridge', 'surprised'),
  },
  'ridge-test': {
    scoria1: say('warden-ridge', 'glad'),
    scoria2: say('warden-ridge', 'calm'),
    scoria3: say('warden-ridge', 'sly'),
  },
  'ridge-passed': {
    scoria1: say('warden-ridge', 'glad'),
    scoria2: say('warden-ridge', 'worried'),
    page1: narrate(),
  },
  'ridge-voice': {
    page1: narrate({ cue: 'call' }),
    scoria1: say('warden-ridge', 'calm'),
    scoria2: say('warden-ridge', 'surprised'),
  },
  'ridge-rematch': { scoria1: say('warden-ridge', 'glad') },
  'ridge-rematch-won': { scoria1: say('warden-ridge', 'surprised') },
  'ridge-remark': { scoria1: say('warden-ridge', 'glad') },
  'marsh-meet': {
    sedge1: say('warden-marsh', 'calm'),
    sedge2: say('warden-marsh', 'glad'),
    sedge3: say('warden-marsh', 'worried'),
  },
  'marsh-test': {
    sedge1: say('warden-marsh', 'worried'),
    sedge2: say('warden-marsh', 'calm'),
    sedge3: say('warden-marsh', 'glad'),
  },
  'marsh-passed': { sedge1: say('warden-marsh', 'glad'), sedge2: say('warden-marsh', 'calm') },
  'marsh-voice': {
    page1: narrate({ cue: 'call' }),
    sedge1: say('warden-marsh', 'worried'),
    sedge2: say('warden-marsh', 'surprised'),
  },
  'marsh-rematch': { sedge1: say('warden-marsh', 'worried') },
  'marsh-rematch-won': { sedge1: say('warden-marsh', 'glad') },
  'marsh-remark': { sedge1: say('warden-marsh', 'glad') },
  'summit-meet': {
    alto1: say('warden-summit', 'glad'),
    alto2: say('warden-summit', 'worried'),
    alto3: say('warden-summit', 'calm'),
  },
  'summit-test': {
    alto1: say('warden-summit', 'calm'),
    alto2: say('warden-summit', 'calm'),
    alto3: say('warden-summit', 'sly'),
  },
  'summit-passed': {
    alto1: say('warden-summit', 'surprised'),
    alto2: say('warden-summit', 'calm'),
  },
  'summit-voice': {
    page1: narrate({ cue: 'call' }),
    alto1: say('warden-summit', 'worried'),
    alto2: say('warden-summit', 'glad'),
  },
  'summit-rematch': { alto1: say('warden-summit', 'sly') },
  'summit-rematch-won': { alto1: say('warden-summit', 'glad') },
  'summit-remark': { alto1: say('warden-summit', 'calm') },
}
