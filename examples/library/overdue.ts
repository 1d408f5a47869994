// Who has an overdue book? Five calls are made, and only the answer goes back to the model.
import { library } from "./dist/index.js";

export async function run() {
  const late = [];
  for await (const loan of library.loans.list({ status: "overdue" })) {
    const [book, member] = await Promise.all([
      library.books.get({ book_id: loan.book_id }),
      library.members.get({ member_id: loan.member_id }),
    ]);
    late.push({ member: member.name, book: book.title });
  }
  return late;
}
