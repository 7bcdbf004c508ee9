import { defineTexts } from "../kit";

const en = {
  looking: { title: "Looking for the table…", text: "This takes a few seconds." },
  troubles: {
    noRelay: {
      title: "This device cannot look for the table",
      text: "It reaches none of the relays through which devices find each other. This page keeps trying.",
    },
    noHost: {
      title: "The table is not open",
      text: "It is over, or its host has closed it or let their device sleep. This page keeps trying.",
    },
    noRoute: {
      title: "The host is there, but cannot be reached",
      text: "The two devices hear of each other, but cannot connect. This page keeps trying.",
    },
  },
  advice: {
    open: "Keep the table open on the host’s screen.",
    code: "Check the code, or scan it again.",
    network: "Put both devices on the same wifi, or try mobile data. Turn off any VPN.",
    online: "Check that both have the internet and the right time, and reload both.",
    elsewhere: "Check that it has the internet, or try another network.",
  },
  cannotJoin: "This table cannot be joined",
  unsupported:
    "This browser cannot connect to other devices. Open the link in an up-to-date Chrome, Firefox or Safari, at an address that begins with https://.",
  otherVersion:
    "The host has another version of Sobremesa. On both devices, go to the home page, reload it and choose Update if it is offered. Then open the link again.",
  incomplete: "That is not the whole code. It has four groups of letters and digits, beside the host’s QR code.",
  theHost: "the host",
  waitingFor: (name: string) => `Waiting for ${name}’s device…`,
};

const es: typeof en = {
  looking: { title: "Buscando la mesa…", text: "Tarda unos segundos." },
  troubles: {
    noRelay: {
      title: "Este dispositivo no puede buscar la mesa",
      text: "No llega a ninguno de los servidores por los que los dispositivos se encuentran. Esta página sigue intentándolo.",
    },
    noHost: {
      title: "La mesa no está abierta",
      text: "Ya terminó, o el anfitrión la cerró o tiene su dispositivo en reposo. Esta página sigue intentándolo.",
    },
    noRoute: {
      title: "El anfitrión está, pero no hay conexión",
      text: "Los dos dispositivos se encuentran, pero no logran conectarse. Esta página sigue intentándolo.",
    },
  },
  advice: {
    open: "Deja la mesa abierta en la pantalla del anfitrión.",
    code: "Revisa el código o vuelve a escanearlo.",
    network: "Conecta los dos dispositivos al mismo wifi, o prueba con datos móviles. Apaga la VPN, si hay una.",
    online: "Comprueba que los dos tengan internet y la hora correcta, y recarga ambos.",
    elsewhere: "Comprueba que tenga internet, o prueba con otra red.",
  },
  cannotJoin: "No se puede entrar a esta mesa",
  unsupported:
    "Este navegador no puede conectarse con otros dispositivos. Abre el enlace en un Chrome, Firefox o Safari actualizado, en una dirección que empiece por https://.",
  otherVersion:
    "El anfitrión tiene otra versión de Sobremesa. En los dos dispositivos, ve al inicio, recarga y elige Actualizar si aparece. Luego abre el enlace otra vez.",
  incomplete: "El código no está completo. Tiene cuatro grupos de letras y cifras, junto al código QR del anfitrión.",
  theHost: "quien invita",
  waitingFor: (name) => `Esperando al dispositivo de ${name}…`,
};

const fr: typeof en = {
  looking: { title: "Recherche de la table…", text: "Cela prend quelques secondes." },
  troubles: {
    noRelay: {
      title: "Cet appareil ne peut pas chercher la table",
      text: "Il n’atteint aucun des relais par lesquels les appareils se trouvent. Cette page continue d’essayer.",
    },
    noHost: {
      title: "La table n’est pas ouverte",
      text: "Elle est terminée, ou l’hôte l’a fermée ou a laissé son appareil en veille. Cette page continue d’essayer.",
    },
    noRoute: {
      title: "L’hôte est là, mais injoignable",
      text: "Les deux appareils se trouvent, mais n’arrivent pas à se connecter. Cette page continue d’essayer.",
    },
  },
  advice: {
    open: "Gardez la table ouverte sur l’écran de l’hôte.",
    code: "Vérifiez le code, ou scannez-le de nouveau.",
    network: "Mettez les deux appareils sur le même wifi, ou essayez les données mobiles. Coupez tout VPN.",
    online: "Vérifiez que les deux ont internet et sont à l’heure, puis rechargez-les.",
    elsewhere: "Vérifiez qu’il a internet, ou essayez un autre réseau.",
  },
  cannotJoin: "Impossible de rejoindre cette table",
  unsupported:
    "Ce navigateur ne peut pas se connecter à d’autres appareils. Ouvrez le lien dans un Chrome, Firefox ou Safari à jour, à une adresse qui commence par https://.",
  otherVersion:
    "L’hôte a une autre version de Sobremesa. Sur les deux appareils, allez à l’accueil, rechargez et acceptez la mise à jour si elle est proposée. Rouvrez ensuite le lien.",
  incomplete: "Ce code est incomplet. Il a quatre groupes de lettres et de chiffres, à côté du code QR de l’hôte.",
  theHost: "l’hôte",
  waitingFor: (name) => `On attend ${name} et son appareil…`,
};

export const t = defineTexts({ en, es, fr });
