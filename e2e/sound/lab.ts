// Bundled and run in a blank window, where the spec reaches it as `lab`.
import './watch' // First, so that it sees anything made at import.

export { sound } from '@renderer/audio/sound'
export { measure, measureEach } from './measure'
export * as render from './render'
export { running } from './watch'
