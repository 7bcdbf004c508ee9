import { defineTexts } from "../kit";

const en = {
  savedHere: "Games run on this device, and are saved in this browser.",
  notPersistent:
    "Games are saved in this browser, which has not promised to keep them: it may delete them to make room, or after a week unused. Installing the app helps.",
  oneDevice: "This table is on this device alone. Add players here and pass it round, or add bots.",
  openBoard: "Open the board in another window, for a TV",
  cannotHost: "This device cannot run the game",
  faults: {
    insecure:
      "A game can be hosted only from an address that begins with https://. Try that, or tell whoever published this page.",
    unsupported:
      "This browser lacks something that hosting a game needs. Update it, or open the table on another device and join it from here.",
    storage: "This browser does not let the page save games. Allow this site to store data, or leave private browsing.",
    download:
      "Part of Sobremesa is not on this device yet, and could not be downloaded. Connect to the internet and try again.",
    outdated:
      "A newer Sobremesa has been published. Go to the home page, reload it and choose Update. Your games are kept.",
    crashed: "Sobremesa stopped unexpectedly. Every move is saved: try again.",
  },
  errors: {
    offline: "That is taking a while. The first game needs the internet, to download a few megabytes.",
    unavailable: "That could not be saved. Check that the device has room, and try again.",
    storage_full: "This device’s storage is full. Make some room, and try again.",
  },
  full: {
    title: "This device’s storage is full",
    text: "Nothing can be saved, so play waits. Make room on the device, or delete the tables that were not used in the last day. This table and your groups’ are kept.",
    yes: "Delete old tables",
    no: "Keep them",
  },
  swept: "The old tables are deleted.",
  noneSwept: "No table could be deleted. Make room on the device.",
  update: {
    ready: "A new version is ready.",
    apply: "Update",
    otherTabs: "Close Sobremesa’s other tabs first: a game may be on in one.",
  },
  install: {
    title: "Install, and play offline",
    now: "Install the app",
    byHand:
      "In the browser’s menu choose “Install” or “Add to Home Screen”. On an iPhone that is under Share, and the app starts without the games and decks that are here.",
    works: {
      nothing: "This device still needs the internet to play.",
      games: "The games work with no internet. Printing, odds and reading files still need it.",
      everything: "Everything works on this device with no internet.",
    },
    fetch: "Download everything now",
    fetching: "Downloading…",
    failed: "It could not be downloaded and kept. Check the connection, and that the device has room.",
  },
};

export const t = defineTexts({
  en,
  es: {
    savedHere: "Las partidas corren en este aparato y se guardan en este navegador.",
    notPersistent:
      "Las partidas se guardan en este navegador, que no promete conservarlas: puede borrarlas para hacer sitio, o tras una semana sin uso. Instalar la app ayuda.",
    oneDevice: "Esta mesa está solo en este aparato. Añade jugadores aquí y pásenselo, o añade bots.",
    openBoard: "Abrir el tablero en otra ventana, para una tele",
    cannotHost: "Este aparato no puede llevar la partida",
    faults: {
      insecure:
        "Solo se puede abrir una mesa desde una dirección que empiece por https://. Pruébala, o avisa a quien publicó esta página.",
      unsupported:
        "A este navegador le falta algo necesario para abrir una mesa. Actualízalo, o ábrela en otro aparato y únete desde aquí.",
      storage:
        "Este navegador no deja guardar partidas. Permite que este sitio guarde datos, o sal de la navegación privada.",
      download:
        "Una parte de Sobremesa aún no está en este aparato y no se pudo descargar. Conéctate a internet y vuelve a intentarlo.",
      outdated:
        "Se publicó una versión más nueva de Sobremesa. Ve al inicio, recarga y elige Actualizar. Tus partidas se conservan.",
      crashed: "Sobremesa se detuvo de repente. Todas las jugadas están guardadas: vuelve a intentarlo.",
    },
    errors: {
      offline: "Está tardando. La primera partida necesita internet para descargar unos pocos megabytes.",
      unavailable: "No se pudo guardar. Comprueba que el aparato tiene espacio y vuelve a intentarlo.",
      storage_full: "El almacenamiento de este aparato está lleno. Libera espacio y vuelve a intentarlo.",
    },
    full: {
      title: "El almacenamiento de este aparato está lleno",
      text: "No se puede guardar nada, así que el juego espera. Libera espacio en el aparato, o borra las mesas que no se usaron en el último día. Esta mesa y las de tus grupos se conservan.",
      yes: "Borrar las mesas viejas",
      no: "Conservarlas",
    },
    swept: "Las mesas viejas están borradas.",
    noneSwept: "No se pudo borrar ninguna mesa. Libera espacio en el aparato.",
    update: {
      ready: "Hay una versión nueva lista.",
      apply: "Actualizar",
      otherTabs: "Cierra antes las otras pestañas de Sobremesa: puede haber una partida en alguna.",
    },
    install: {
      title: "Instalar y jugar sin conexión",
      now: "Instalar la app",
      byHand:
        "En el menú del navegador elige «Instalar» o «Añadir a pantalla de inicio». En un iPhone está en Compartir, y la app empieza sin las partidas ni las barajas que hay aquí.",
      works: {
        nothing: "Este aparato aún necesita internet para jugar.",
        games: "Los juegos funcionan sin internet. Imprimir, las probabilidades y leer archivos aún lo necesitan.",
        everything: "Todo funciona en este aparato sin internet.",
      },
      fetch: "Descargar todo ahora",
      fetching: "Descargando…",
      failed: "No se pudo descargar y guardar. Comprueba la conexión y que el aparato tiene espacio.",
    },
  },
  fr: {
    savedHere: "Les parties tournent sur cet appareil et sont enregistrées dans ce navigateur.",
    notPersistent:
      "Les parties sont enregistrées dans ce navigateur, qui ne promet pas de les garder : il peut les effacer pour faire de la place, ou après une semaine sans visite. Installer l’appli aide.",
    oneDevice:
      "Cette table n’est que sur cet appareil. Ajoutez-y des joueurs et faites-le tourner, ou ajoutez des bots.",
    openBoard: "Ouvrir le plateau dans une autre fenêtre, pour une télé",
    cannotHost: "Cet appareil ne peut pas héberger la partie",
    faults: {
      insecure:
        "On ne peut ouvrir une table que depuis une adresse en https://. Essayez-la, ou prévenez la personne qui a publié cette page.",
      unsupported:
        "Il manque à ce navigateur de quoi héberger une partie. Mettez-le à jour, ou ouvrez la table sur un autre appareil et rejoignez-la d’ici.",
      storage:
        "Ce navigateur ne laisse pas enregistrer les parties. Autorisez ce site à stocker des données, ou quittez la navigation privée.",
      download:
        "Une partie de Sobremesa n’est pas encore sur cet appareil et n’a pas pu être téléchargée. Connectez-vous à internet et réessayez.",
      outdated:
        "Une version plus récente de Sobremesa est parue. Allez à l’accueil, rechargez et choisissez Mettre à jour. Vos parties sont conservées.",
      crashed: "Sobremesa s’est arrêté brusquement. Tous les coups sont enregistrés : réessayez.",
    },
    errors: {
      offline: "C’est un peu long. La première partie a besoin d’internet pour télécharger quelques mégaoctets.",
      unavailable: "Impossible d’enregistrer. Vérifiez qu’il reste de la place sur l’appareil, puis réessayez.",
      storage_full: "Le stockage de cet appareil est plein. Faites de la place, puis réessayez.",
    },
    full: {
      title: "Le stockage de cet appareil est plein",
      text: "Rien ne peut être enregistré, alors le jeu attend. Faites de la place sur l’appareil, ou supprimez les tables qui n’ont pas servi depuis un jour. Cette table et celles de vos groupes sont gardées.",
      yes: "Supprimer les vieilles tables",
      no: "Les garder",
    },
    swept: "Les vieilles tables sont supprimées.",
    noneSwept: "Aucune table n’a pu être supprimée. Faites de la place sur l’appareil.",
    update: {
      ready: "Une nouvelle version est prête.",
      apply: "Mettre à jour",
      otherTabs: "Fermez d’abord les autres onglets de Sobremesa : une partie y est peut-être en cours.",
    },
    install: {
      title: "Installer et jouer hors ligne",
      now: "Installer l’appli",
      byHand:
        "Dans le menu du navigateur, choisissez « Installer » ou « Sur l’écran d’accueil ». Sur un iPhone, c’est sous Partager, et l’appli démarre sans les parties ni les jeux de cartes qui sont ici.",
      works: {
        nothing: "Cet appareil a encore besoin d’internet pour jouer.",
        games:
          "Les jeux marchent sans internet. L’impression, les probabilités et la lecture de fichiers en ont encore besoin.",
        everything: "Tout marche sur cet appareil sans internet.",
      },
      fetch: "Tout télécharger maintenant",
      fetching: "Téléchargement…",
      failed:
        "Impossible de télécharger et de garder. Vérifiez la connexion, et qu’il reste de la place sur l’appareil.",
    },
  },
});
