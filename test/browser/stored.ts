/** Every entry in the page's database. */
export const storedEntries = (page) =>
  page.evaluate(
    () =>
      new Promise((read) => {
        indexedDB.open('sunder').onsuccess = ({ target }) => {
          target.result.transaction('entries').objectStore('entries').getAll().onsuccess = (event) => {
            target.result.close()
            read(event.target.result)
          }
        }
      }),
  )

/** Deletes one entry behind the app's back. */
export const loseEntry = (page, { campaign, log, seq }) =>
  page.evaluate(
    (key) =>
      new Promise((lost) => {
        indexedDB.open('sunder').onsuccess = ({ target }) => {
          const tx = target.result.transaction('entries', 'readwrite')
          tx.objectStore('entries').delete(key)
          tx.oncomplete = () => lost(target.result.close())
        }
      }),
    [campaign, log, seq],
  )

/** Writes entries behind the app's back. */
export const putEntries = (page, entries) =>
  page.evaluate(
    (records) =>
      new Promise((written) => {
        indexedDB.open('sunder').onsuccess = ({ target }) => {
          const tx = target.result.transaction('entries', 'readwrite')
          for (const record of records) tx.objectStore('entries').put(record)
          tx.oncomplete = () => written(target.result.close())
        }
      }),
    entries,
  )
