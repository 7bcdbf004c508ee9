import { defineTexts } from "../kit";

const en = {
  looking: "Looking for the table…",
  fewSeconds: "This takes a few seconds.",
  noAnswer: "The table does not answer",
  maybeGone: "It may be over, or its host’s device may be asleep. This page keeps trying.",
  advice: [
    "Keep the table open on the host’s screen.",
    "Check the code, or scan it again.",
    "Put both devices on the same wifi, or try mobile data. Turn off any VPN.",
    "Check that both have the internet and the right time, and reload both.",
  ],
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
  looking: "Buscando la mesa…",
  fewSeconds: "Tarda unos segundos.",
  noAnswer: "La mesa no responde",
  maybeGone: "Puede que haya terminado, o que el dispositivo anfitrión esté en reposo. Esta página sigue intentándolo.",
  advice: [
    "Deja la mesa abierta en la pantalla del anfitrión.",
    "Revisa el código o vuelve a escanearlo.",
    "Conecta los dos dispositivos al mismo wifi, o prueba con datos móviles. Apaga la VPN, si hay una.",
    "Comprueba que los dos tengan internet y la hora correcta, y recarga ambos.",
  ],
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
  looking: "Recherche de la table…",
  fewSeconds: "Cela prend quelques secondes.",
  noAnswer: "La table ne répond pas",
  maybeGone: "Elle est peut-être terminée, ou l’appareil de l’hôte est en veille. Cette page continue d’essayer.",
  advice: [
    "Gardez la table ouverte sur l’écran de l’hôte.",
    "Vérifiez le code, ou scannez-le de nouveau.",
    "Mettez les deux appareils sur le même wifi, ou essayez les données mobiles. Coupez tout VPN.",
    "Vérifiez que les deux ont internet et sont à l’heure, puis rechargez-les.",
  ],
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
