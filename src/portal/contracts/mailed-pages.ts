/** The pages of the site that messages link to. */
export const mailedPages = {
  confirmEmail: { pt: '/confirmar-email', es: '/es/confirmar-correo', en: '/en/confirm-email' },
  changePassword: { pt: '/alterar-senha', es: '/es/cambiar-contrasena', en: '/en/change-password' },
  newPassword: { pt: '/nova-senha', es: '/es/nueva-contrasena', en: '/en/new-password' },
  contact: { pt: '/contato', es: '/es/contacto', en: '/en/contact' },
  samples: { pt: '/user/amostras', es: '/es/user/amostras', en: '/en/user/samples' },
  orders: { pt: '/user/pedidos', es: '/es/user/pedidos', en: '/en/user/orders' },
} as const;

export type MailedPage = keyof typeof mailedPages;
