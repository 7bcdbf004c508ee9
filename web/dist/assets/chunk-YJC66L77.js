var l="./icon-N5WL36LY.svg";export{l as a};
