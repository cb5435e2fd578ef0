import type { Roster } from '@game/roster/monster'
import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
import path from 'node:path'
import * as z from 'zod'
import type { Trainer } from './save-format'
import { WriteError } from './store-file'
import { TrainerSave } from './trainer-save'

const idSchema = z.uuid()

/** All trainers: a folder each, named by a generated id and never by what a player typed. */
export class SaveFolder {
  readonly path: string
  readonly #deletedPath: string

  constructor(userData: string) {
    this.path = path.join(userData, 'saves')
    this.#deletedPath = path.join(userData, 'deleted')
  }

  ids(): string[] {
    if (!existsSync(this.path)) return []
    return readdirSync(this.path).filter((name) => idSchema.safeParse(name).success)
  }

  load(id: string): ReturnType<typeof TrainerSave.load> {
    return TrainerSave.load(path.join(this.path, id))
  }

  /** Returns the new trainer's id. The folder appears whole or not at all. */
  create(trainer: Trainer, roster: Roster): string {
    const id = randomUUID()
    const draft = path.join(this.path, `${id}.draft`)
    try {
      TrainerSave.create(draft, trainer, roster)
      renameSync(draft, path.join(this.path, id))
      return id
    } catch (error) {
      if (existsSync(draft)) rmSync(draft, { recursive: true, force: true })
      throw WriteError.from(error)
    }
  }

  /** Moves the folder aside rather than erasing it. */
  delete(id: string): void {
    try {
      mkdirSync(this.#deletedPath, { recursive: true })
      renameSync(path.join(this.path, id), path.join(this.#deletedPath, id))
    } catch (error) {
      throw WriteError.from(error)
    }
  }
}
