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
