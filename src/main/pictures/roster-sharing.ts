import { ok, refuse } from '@game/lib/result'
import { checkName } from '@game/trainer/name'
import type { Reply, RequestOf, ValueOf } from '@shared/contract'
import { ROSTER_PACK_EXTENSION } from '@shared/pictures/packs'
import { t } from '@shared/translator'
import path from 'node:path'
import { safeFileName } from '../desktop/safe-file-name'
import { SaveFormat } from '../formats/migrations'
import { packRoster, unpackRoster } from '../formats/roster-pack'
import type { RosterLibrary } from '../rosters/roster-library'
import { causeOf } from '../storage/disk'
import { writeVerified } from '../storage/verified-write'
import type { PictureStore } from './picture-store'

/** Takes rosters out to files with their looks and pictures, and in from them. */
export class RosterSharing {
  constructor(
    private readonly rosters: RosterLibrary,
    private readonly pictures: PictureStore,
    /** Gives the path that the player chose, or undefined when they cancelled. */
    private readonly choose: (suggestedName: string) => Promise<string | undefined>,
    private readonly format = new SaveFormat(),
  ) {}

  /** An earlier file at the same path is replaced only by one that is known to import. */
  async exportPack({
    id,
  }: RequestOf<'exportRosterPack'>): Promise<Reply<ValueOf<'exportRosterPack'>>> {
    const roster = this.rosters.open(id)
    if (!roster.ok) return roster
    const { name, monsters } = roster.value
    const bytes = packRoster({ name, monsters, pictures: this.pictures.of(monsters) }, this.format)
    const trial = unpackRoster(bytes, this.format)
    if (!trial.ok) return trial
    const file = await this.choose(
      safeFileName(name, t('rosters.dialogs.fileName'), ROSTER_PACK_EXTENSION),
    )
    if (!file) return ok(null)
    try {
      writeVerified(file, bytes)
    } catch (error) {
      return refuse({ code: 'roster-not-exported', cause: causeOf(error) })
    }
    return ok({ file: path.basename(file), lostPictures: this.pictures.countLost(monsters) })
  }

  /** The pictures are written first, so that a crash never leaves a roster without them. */
  importPack({ bytes }: RequestOf<'importRosterPack'>): Reply<ValueOf<'importRosterPack'>> {
    const whole = unpackRoster(bytes, this.format)
    if (!whole.ok) return whole
    const { monsters, pictures } = whole.value
    const given = checkName(whole.value.name)
    const name = given.ok ? given.value : t('rosters.shelf.copyName')
    this.pictures.keep(pictures.values())
    const saved = this.rosters.save({ name, monsters })
    if (!saved.ok) return saved
    return ok({ id: saved.value, name, lostPictures: this.pictures.countLost(monsters) })
  }
}
