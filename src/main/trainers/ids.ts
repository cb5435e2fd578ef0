import * as z from 'zod'
import { namesIn } from '../storage/disk'

const idSchema = z.uuid()

export const isId = (name: string): boolean => idSchema.safeParse(name).success

/** Trainers' folders are named by generated ids, and never by what a player typed. */
export const idsIn = (folder: string): string[] => namesIn(folder).filter(isId)
