import * as z from 'zod'
import { LOOK_KIT, type Look } from './look'

export const lookSchema: z.ZodType<Look, Look> = z.object({
  skin: z.enum(LOOK_KIT.skin),
  hair: z.enum(LOOK_KIT.hair),
  hairColour: z.enum(LOOK_KIT.hairColour),
  eyes: z.enum(LOOK_KIT.eyes),
  glasses: z.enum(LOOK_KIT.glasses),
  cheeks: z.enum(LOOK_KIT.cheeks),
  ears: z.enum(LOOK_KIT.ears),
  hat: z.enum(LOOK_KIT.hat),
  shirt: z.enum(LOOK_KIT.shirt),
  dungarees: z.enum(LOOK_KIT.dungarees),
  scarf: z.enum(LOOK_KIT.scarf),
})
