import { defineTexts } from "../kit";

const en = {
  title: "Save, restore or send",
  intro:
    "Only this browser keeps your decks, boards and printed sets. One file takes them all anywhere, with their pictures.",
  save: "Save everything",
  restore: "Restore from a file",
  send: "Send as a link",
  sendHelp: "A link has no photos: they show only on the server that has them. To move those, use the file.",
  copied: "The link is copied.",
  link: "A link, from any address",
  open: "Open the link",
  working: "One moment…",
  saved: "Everything is in the file.",
  lost: (count: number) => `The file is saved, without the pictures that the server no longer has: ${count}.`,
  added: (count: number) => (count ? `Added: ${count}. What you had is unchanged.` : "You have all of that already."),
  notKept: "This browser’s storage is full or blocked, so it will forget some of this. Keep the file or link.",
  badFile: "That file was not made by “Save everything”, or is damaged. Nothing was changed.",
  badLink: "That link cannot be read. It may have been cut short: ask for it again, or for the file.",
  oldBrowser: "This browser is too old for a deck or a board in a link. Use a file.",
  failed: "That did not work, and nothing was changed. Check the connection and try again.",
};

const es: typeof en = {
  title: "Guardar, restaurar o enviar",
  intro:
    "Solo este navegador guarda tus barajas, tableros y series impresas. Un archivo lo lleva todo a cualquier sitio, con sus imágenes.",
  save: "Guardarlo todo",
  restore: "Restaurar desde un archivo",
  send: "Enviar como enlace",
  sendHelp: "Un enlace no lleva fotos: solo se ven en el servidor que las tiene. Para moverlas, usa el archivo.",
  copied: "Enlace copiado.",
  link: "Un enlace, de cualquier dirección",
  open: "Abrir el enlace",
  working: "Un momento…",
  saved: "Todo está en el archivo.",
  lost: (count) => `Archivo guardado, sin las imágenes que el servidor ya no tiene: ${count}.`,
  added: (count) => (count ? `Añadidos: ${count}. Lo que tenías sigue igual.` : "Ya tienes todo eso."),
  notKept:
    "El almacenamiento del navegador está lleno o bloqueado, y olvidará una parte. Conserva el archivo o el enlace.",
  badFile: "Ese archivo no viene de «Guardarlo todo», o está dañado. No se ha cambiado nada.",
  badLink: "No se puede leer ese enlace. Quizá llegó cortado: pídelo otra vez, o pide el archivo.",
  oldBrowser: "Este navegador es muy antiguo para una baraja o un tablero en un enlace. Usa un archivo.",
  failed: "No ha funcionado, y no se ha cambiado nada. Revisa la conexión y vuelve a intentarlo.",
};

const fr: typeof en = {
  title: "Sauvegarder, restaurer ou envoyer",
  intro:
    "Seul ce navigateur garde vos jeux de cartes, plateaux et séries imprimées. Un fichier les emporte tous, avec leurs images.",
  save: "Tout sauvegarder",
  restore: "Restaurer depuis un fichier",
  send: "Envoyer par lien",
  sendHelp:
    "Un lien ne contient pas les photos : seul le serveur qui les a les montre. Pour les déplacer, utilisez le fichier.",
  copied: "Le lien est copié.",
  link: "Un lien, de n’importe quelle adresse",
  open: "Ouvrir le lien",
  working: "Un instant…",
  saved: "Tout est dans le fichier.",
  lost: (count) => `Fichier enregistré, sans les images que le serveur n’a plus : ${count}.`,
  added: (count) => (count ? `Ajouts : ${count}. Ce que vous aviez est intact.` : "Vous avez déjà tout cela."),
  notKept: "Le stockage du navigateur est plein ou bloqué : il en oubliera une partie. Gardez le fichier ou le lien.",
  badFile: "Ce fichier ne vient pas de « Tout sauvegarder », ou il est abîmé. Rien n’a changé.",
  badLink: "Ce lien est illisible. Il a peut-être été coupé : redemandez-le, ou demandez le fichier.",
  oldBrowser: "Ce navigateur est trop ancien pour un jeu ou un plateau dans un lien. Utilisez un fichier.",
  failed: "Cela n’a pas marché, et rien n’a changé. Vérifiez la connexion et réessayez.",
};

export const t = defineTexts({ en, es, fr });
