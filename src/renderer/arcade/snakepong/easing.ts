// The world map draws with these, under these names.
export { arch as hump, overshoot as pop } from '../easing'
