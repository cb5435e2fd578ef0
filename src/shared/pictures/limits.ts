/** Above the 50 megapixels of a phone's finest ordinary setting. */
export const MOST_PHOTO_MEGAPIXELS = 64
export const MOST_PHOTO_MEGABYTES = 40

/** In one roster, and in one drop. */
export const MOST_PICTURES = 1000

/** A stored picture is a square of this many pixels a side: twice the frame of a portrait. */
export const PICTURE_SIDE = 512
export const MOST_PICTURE_BYTES = 96 * 2 ** 10

/** A roster's or a trainer's file with pictures, packed or unpacked. The fullest of either fits. */
export const MOST_PACK_MEGABYTES = 128
