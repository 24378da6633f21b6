const WORDS = new Set(
  `account action active address age amount answer area assignee at attribute author available average avg balance base body
  branch by byte category change channel city code color column comment commit company completed config content cost count
  country created currency current cursor customer data date day default deleted department description detail done due duration
  edge email enabled end entry error event failed field file first flag format found from group has hash head header height high hour href id
  index info input invoice is issue item key kind label language last lat latitude length level limit line link list lng location
  login lon longitude low max mean message meta metadata method min minute mode model month name net next node note number object
  offset ok open option order org output owner page pagination parent path payload percent phone plan previous price priority
  product profile progress project property qty quantity query rate reason record ref region remaining repo repository
  request response result retry revenue role row score second sent setting sha size sku slug source start stat state status stock
  street subject success sum summary tag target task tax team temperature text ticket time timestamp title to token total type
  unit updated uri url usage used user username uuid valid value version week weight width x y year z zip`.split(/\s+/),
)

/** Whether a key has a word that fields often have, or its plural. */
export const hasFieldWord = (key: string): boolean =>
  key
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .some((word) =>
      [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')].some((form) =>
        WORDS.has(form),
      ),
    )
