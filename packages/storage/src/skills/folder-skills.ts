import { randomUUID } from 'node:crypto'
import { link, mkdir, rename, rm, unlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type AnyTool, type Skill, ToolError } from '@errand/core'
import { absolutePath, ignoring, PRIVATE_FILE, PRIVATE_FOLDER } from '../private-files.ts'
import { createSaveTool, type Save, type SaveSkillOptions } from './save-tool.ts'
import { type OnBroken, Shelf } from './shelf.ts'
import { fileNameOf, formatSkill, type SavedSkill } from './skill-file.ts'

export interface FolderSkillsOptions {
  /** Told once of each file that is left out, and why. By default it is a process warning. */
  onBroken?: OnBroken
}

/** Every member is safe to destructure. */
export interface FolderSkills {
  /** For the option of the same name in `createCodeMode`. */
  getSkillBindings(): Promise<Readonly<Record<string, Skill>>>
  /** Refuses a name that is taken, unless `replace` is set. */
  save: Save
  list(): Promise<SavedSkill[]>
  /** Says whether there was such a skill. */
  remove(name: string): Promise<boolean>
  /** A tool with which a model saves skills. The model has it only if you put it in `tools`. It needs approval. */
  saveSkill: AnyTool
  /** `saveSkill`, with a rule of your own for approval. */
  saveSkillWith(options: SaveSkillOptions): AnyTool
}

const warn: OnBroken = ({ file, message }) => process.emitWarning(`${file} is left out of the skills. ${message}`)

const taken = (name: string, advice: string): ToolError =>
  new ToolError(`There is a skill named ${name} already. ${advice}`)

/** Keeps skills in a folder, as one YAML file each, which people may read, edit and put under version control. */
export function folderSkills(dir: string | URL, { onBroken = warn }: FolderSkillsOptions = {}): FolderSkills {
  const folder = absolutePath(dir, 'folderSkills')
  const shelf = new Shelf(folder, onBroken)

  /** On macOS and Windows the two would be one file. */
  async function refuseOtherCase(fileName: string): Promise<void> {
    const { entries } = await shelf.current()
    const other = [...entries.keys()].find((name) => name !== fileName && name.toLowerCase() === fileName.toLowerCase())
    if (other) throw taken(other.replace(/\.\w+$/, ''), 'Names must differ by more than their case.')
  }

  const save: Save = async (skill, { replace = false } = {}) => {
    const fileName = fileNameOf(skill?.name)
    const text = await formatSkill(skill)
    await refuseOtherCase(fileName)
    await mkdir(folder, PRIVATE_FOLDER)
    // The file appears whole or not at all, and of two processes that link the same name, one fails.
    const draft = join(folder, `.${randomUUID()}.tmp`)
    try {
      await writeFile(draft, text, { ...PRIVATE_FILE, flush: true })
      await (replace ? rename : link)(draft, join(folder, fileName))
    } catch (error) {
      ignoring('EEXIST')(error)
      throw taken(skill.name, 'Choose another name, or set replace to true.')
    } finally {
      await rm(draft, { force: true })
    }
    shelf.forget()
  }

  return {
    getSkillBindings: async () => (await shelf.current()).bindings,
    save,
    list: async () => structuredClone([...(await shelf.read()).entries.values()].flatMap(({ skill }) => skill ?? [])),
    async remove(name) {
      const wasThere = await unlink(join(folder, fileNameOf(name))).then(() => true, ignoring('ENOENT'))
      shelf.forget()
      return wasThere ?? false
    },
    saveSkill: createSaveTool(save),
    saveSkillWith: (options) => createSaveTool(save, options),
  }
}
