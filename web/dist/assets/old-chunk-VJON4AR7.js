var t=r=>btoa(Array.from(r,o=>String.fromCharCode(o)).join("")),a=r=>Uint8Array.from(atob(r),o=>o.charCodeAt(0));export{t as a,a as b};
